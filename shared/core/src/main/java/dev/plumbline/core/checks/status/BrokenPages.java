package dev.plumbline.core.checks.status;

import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import java.util.function.Predicate;

/** Broken pages that no link, redirect, canonical or sitemap accounts for, such as the start URL or a frame. */
final class BrokenPages {
    static final String[] MORE_SPECIFIC = {
        "link-internal-broken",
        "link-malformed",
        "canonical-target-broken",
        "canonical-invalid",
        "sitemap-url-broken",
        "pagination-broken",
        "hreflang-target-not-200",
        "tls-invalid",
        "tls-obsolete"
    };

    private BrokenPages() {}

    static void report(Site site, Findings findings, Predicate<Address> ofThisKind) {
        for (Address page : site.visited()) {
            if (page.kind() != Entry.Kind.PAGE || !page.isBroken() || page.isRedirectTarget()) continue;
            if (ofThisKind.test(page))
                findings.add(page.url(), "It " + page.outcome() + ".").withReferrers();
        }
    }
}
