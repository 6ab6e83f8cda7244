package dev.plumbline.core.checks.ai;

import dev.plumbline.core.access.LlmsTxt;
import dev.plumbline.core.checks.About;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;

/** A check of llms.txt, which is only a proposal and so is never scored. */
abstract class LlmsCheck extends Check {
    LlmsCheck(About about) {
        super(about.unscored().evenWithoutPages());
    }

    abstract void judge(SiteFile file, LlmsTxt.State state, Site site, Findings findings);

    @Override
    public final void site(Site site, Findings findings) {
        SiteFile file = site.llms();
        if (file == null || LlmsTxt.stateOf(file) == LlmsTxt.State.UNKNOWN)
            findings.notChecked("llms.txt could not be read.");
        else judge(file, LlmsTxt.stateOf(file), site, findings);
    }
}
