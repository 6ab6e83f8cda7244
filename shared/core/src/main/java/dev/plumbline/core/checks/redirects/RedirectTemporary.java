package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class RedirectTemporary extends Check {
    public RedirectTemporary() {
        super(about("redirect-temporary", Category.REDIRECTS, Severity.NOTICE)
                .title("Temporary redirects")
                .why("A temporary redirect tells search engines to keep the old address in their results.")
                .fix("If the move is for good, answer 301 or 308.")
                .yieldsTo("redirect-loop", "redirect-broken"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address first : FirstHops.of(site)) {
            if (first.status() == 301 || first.status() == 308) continue;
            if (site.graph().isLinked(first) && !first.redirects().isDeliberate()) {
                findings.add(first.url(), "It " + first.outcome() + ".").withReferrers();
            }
        }
    }
}
