package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class RedirectBroken extends Check {
    public RedirectBroken() {
        super(about("redirect-broken", Category.REDIRECTS, Severity.ERROR)
                .title("Redirects that lead nowhere")
                .why(
                        "The redirect ends in an error, so visitors and the old address's standing in search are both lost.")
                .fix("Point the redirect at a page that exists.")
                .evenWithoutPages());
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address first : FirstHops.of(site)) {
            Redirects redirects = first.redirects();
            Address end = redirects.end();
            if (redirects.loops()) continue;
            if (end.isRedirect() && end.redirectsTo() == null && !end.leadsToAnApp()) {
                findings.add(first.url(), end + " answers " + end.status() + " without a usable Location header.")
                        .withReferrers();
            } else if (end.isInternal() ? end.isBroken() : end.isGone()) {
                findings.add(first.url(), "It leads to " + end + ", which " + end.outcome() + ".")
                        .withReferrers();
            }
        }
    }
}
