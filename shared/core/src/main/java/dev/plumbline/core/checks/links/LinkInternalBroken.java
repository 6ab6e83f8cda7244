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
public final class LinkInternalBroken extends Check {
    public LinkInternalBroken() {
        super(about("link-internal-broken", Category.LINKS, Severity.ERROR)
                .title("Broken links within the site")
                .why("Visitors who follow the link get an error, and crawlers find nothing there.")
                .fix("Correct or remove the link on the pages listed, or redirect the address to its replacement.")
                .yieldsTo("link-malformed", "tls-invalid", "tls-obsolete"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address target : site.visited()) {
            if (!target.isInternal() || !target.isBroken()) continue;
            List<Url> linking = site.graph().referrers(target, Reference::isAnchor);
            if (!linking.isEmpty())
                findings.add(target.url(), "It " + target.outcome() + ".").sources(linking);
        }
    }
}
