package dev.plumbline.core.checks.redirects;

import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import java.util.List;

/** The site's redirects that someone would start from, so that a chain is reported once and not at every hop. */
final class FirstHops {
    private FirstHops() {}

    static List<Address> of(Site site) {
        Address start = site.address(site.settings().startUrl());
        return site.visited().stream()
                .filter(address -> address.kind() == Entry.Kind.PAGE && address.isRedirect())
                .filter(address -> !address.isRedirectTarget()
                        || address.equals(start)
                        || address.isListed()
                        || site.graph().isReferred(address, _ -> true))
                .toList();
    }
}
