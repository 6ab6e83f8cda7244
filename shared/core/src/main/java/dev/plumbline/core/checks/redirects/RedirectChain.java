package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class RedirectChain extends Check {
    private final Threshold hops = threshold("hops", 2);

    public RedirectChain() {
        super(about("redirect-chain", Category.REDIRECTS, Severity.WARNING)
                .title("Links that pass through several redirects")
                .why("Each hop makes the visitor wait for another round trip, and crawlers follow only so many.")
                .fix("Redirect straight to the last address, and link to that one.")
                .yieldsTo("redirect-loop", "redirect-broken"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address first : FirstHops.of(site)) {
            Redirects redirects = first.redirects();
            if (!site.graph().isLinked(first) || redirects.isDeliberate()) continue;
            boolean settlesOrigin = redirects.path().stream()
                    .allMatch(
                            hop -> hop.isInternal() && hop.url().pathAndQuery().equals("/"));
            long ownHops = redirects.path().stream()
                    .filter(hop -> hop.isInternal() && hop.isRedirect())
                    .count();
            if (!settlesOrigin && redirects.hops() >= hops.value() && ownHops >= hops.value()) {
                findings.add(first.url(), redirects.describe() + ".").withReferrers();
            }
        }
    }
}
