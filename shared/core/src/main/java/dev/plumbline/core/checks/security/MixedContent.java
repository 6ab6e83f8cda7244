package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.extract.Load;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.LocalHosts;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class MixedContent extends Check {
    public MixedContent() {
        super(about("mixed-content", Category.SECURITY, Severity.ERROR)
                .title("HTTPS pages that load files over HTTP")
                .why(
                        "Browsers block such scripts, styles, fonts and frames, and show such images only if they also exist over HTTPS.")
                .fix("Load the file over https.")
                .needs(Needs.HTTPS_ADDRESSES));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (!page.url().isHttps() || SecurityPolicies.upgradeRequests(page)) return;
        for (Load load : page.facts().loads()) {
            judge(page, load.url(), load.kind() == Load.Kind.MEDIA ? Severity.WARNING : Severity.ERROR, findings);
        }
        for (Image image : page.facts().images()) {
            for (Url source : image.sources()) judge(page, source, Severity.WARNING, findings);
        }
    }

    /** Browsers count loopback as secure. */
    private static void judge(Page page, Url loaded, Severity severity, Findings findings) {
        if (loaded.isHttps() || LocalHosts.isLoopback(loaded)) return;
        findings.add(page.url(), "It loads " + loaded.withoutCredentials() + ".")
                .severity(severity);
        findings.explains(loaded);
    }
}
