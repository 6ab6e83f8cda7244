package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.List;

@AutoService(Check.class)
public final class LinkInternalRedirects extends Check {
    public LinkInternalRedirects() {
        super(about("link-internal-redirects", Category.LINKS, Severity.NOTICE)
                .title("Links to addresses that redirect")
                .why("Each click costs an extra round trip, and the link breaks if the redirect is ever removed.")
                .fix("Link to the address at which the redirect ends.")
                .yieldsTo(
                        "redirect-loop",
                        "redirect-broken",
                        "redirect-chain",
                        "redirect-many-to-home",
                        "redirect-https-downgrade",
                        "link-internal-http"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address target : site.visited()) {
            if (!target.isInternal()
                    || !target.isRedirect()
                    || target.redirects().isDeliberate()) continue;
            List<Url> linking = site.graph().referrers(target, Reference::isAnchor);
            if (!linking.isEmpty())
                findings.add(target.url(), "It " + target.outcome() + ".").sources(linking);
        }
    }
}
