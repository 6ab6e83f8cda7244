package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.LlmsTxt;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;

@AutoService(Check.class)
public final class LlmsTxtMissing extends LlmsCheck {

    public LlmsTxtMissing() {
        super(about("llms-txt-missing", Category.AI_READINESS, Severity.NOTICE)
                .title("No llms.txt")
                .why(
                        "The file is a proposed guide to a site for language models. No effect on AI answers has been shown.")
                .fix("Optionally, publish /llms.txt with a heading and links to the pages that matter most."));
    }

    @Override
    void judge(SiteFile file, LlmsTxt.State state, Site site, Findings findings) {
        if (state == LlmsTxt.State.ABSENT)
            findings.add(
                    file.url(),
                    file.response() == null || file.response().isSuccess()
                            ? "It is empty."
                            : "It answers " + file.response().status() + ".");
    }
}
