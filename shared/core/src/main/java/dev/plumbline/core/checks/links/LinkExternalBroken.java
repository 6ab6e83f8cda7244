package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.LocalHosts;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class LinkExternalBroken extends Check {
    public LinkExternalBroken() {
        super(about("link-external-broken", Category.LINKS, Severity.WARNING)
                .title("Broken links to other sites")
                .why("The page sends visitors to something that is gone, which makes it look neglected.")
                .fix("Link to the new address or an archived copy, or remove the link.")
                .needs(Needs.EXTERNAL)
                .yieldsTo("link-to-local-host"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address target : site.addresses()) {
            if (target.isInternal()
                    || LocalHosts.names(target.url())
                    || !site.graph().isLinked(target)) continue;
            Address end = target.end();
            if (end.isGone()) {
                String subject = end.equals(target) ? "It " : "It leads to " + end + ", which ";
                findings.add(target.url(), subject + end.outcome() + ".")
                        .sources(site.graph().referrers(target, Reference::isAnchor));
            } else if (end.kind() == null) {
                findings.notChecked(target.url(), "A link was not requested");
            }
        }
    }
}
