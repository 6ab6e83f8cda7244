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
public final class LlmsTxtIsHtml extends LlmsCheck {

    public LlmsTxtIsHtml() {
        super(about("llms-txt-is-html", Category.AI_READINESS, Severity.NOTICE)
                .title("llms.txt is a web page")
                .why("The server probably answers every address with a page, and tools take it for the file.")
                .fix("Serve Markdown at /llms.txt, or answer 404."));
    }

    @Override
    void judge(SiteFile file, LlmsTxt.State state, Site site, Findings findings) {
        if (state == LlmsTxt.State.HTML_RESPONSE) findings.add(file.url(), "It answers with an HTML document.");
    }
}
