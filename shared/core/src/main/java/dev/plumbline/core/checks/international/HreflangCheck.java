package dev.plumbline.core.checks.international;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.checks.About;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Visit;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A check that judges each indexable page's hreflang declarations, once all of the site's are known. */
abstract class HreflangCheck extends Check {
    private @Nullable Hreflang declarations;

    HreflangCheck(About about) {
        super(about);
    }

    abstract void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings);

    final Hreflang declarations() {
        return requireNonNull(declarations);
    }

    @Override
    public final void start(Site site) {
        declarations = new Hreflang(site);
    }

    @Override
    public final void visit(Visit visit, Address address, Findings findings) {
        declarations().note(visit, address);
    }

    @Override
    public final void site(Site site, Findings findings) {
        declarations().forEachIndexable((page, alternates) -> judge(page, alternates, findings));
    }
}
