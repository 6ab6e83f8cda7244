package dev.plumbline.core.checks.status;

import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import java.util.Optional;

/** What the site answers for the made-up path. */
final class MissingPage {
    private MissingPage() {}

    /** The end of the probe's redirects. */
    static Optional<Address> answer(Site site) {
        return site.probe(Entry.Kind.MISSING_PROBE).stream().reduce((_, next) -> next);
    }
}
