package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class RedirectHttpsDowngrade extends Check {
    public RedirectHttpsDowngrade() {
        super(about("redirect-https-downgrade", Category.REDIRECTS, Severity.ERROR)
                .title("Redirects from HTTPS to HTTP")
                .why(
                        "The next request travels unencrypted and can be read or changed on the way, even if a later hop returns to HTTPS.")
                .fix(
                        "Write https in the redirect's target. Behind a proxy, tell the application that the visitor came over HTTPS.")
                .needs(Needs.PUBLIC_SERVER)
                .evenWithoutPages());
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address hop : site.visited()) {
            Address next = hop.redirectsTo();
            if (next == null || !hop.url().isHttps() || next.url().isHttps()) continue;
            findings.add(hop.url(), "It " + hop.outcome() + ".")
                    .severity(hop.isInternal() && next.isInternal() ? Severity.ERROR : Severity.NOTICE)
                    .withReferrers();
        }
    }
}
