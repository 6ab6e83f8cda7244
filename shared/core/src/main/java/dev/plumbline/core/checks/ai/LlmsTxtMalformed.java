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
public final class LlmsTxtMalformed extends LlmsCheck {

    public LlmsTxtMalformed() {
        super(about("llms-txt-malformed", Category.AI_READINESS, Severity.NOTICE)
                .title("llms.txt departs from its format")
                .why("Tools that read the file may find no name or no links in it.")
                .fix("Start with \"# Name\", and write each item under a \"##\" heading as \"- [name](address)\"."));
    }

    @Override
    void judge(SiteFile file, LlmsTxt.State state, Site site, Findings findings) {
        if (state == LlmsTxt.State.PRESENT)
            LlmsTxt.faults(file.body()).forEach(fault -> findings.add(file.url(), fault));
    }
}
