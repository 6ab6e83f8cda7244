package dev.plumbline.core.checks.canonical;

import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The addresses that pages name as canonical in place of themselves. */
final class CanonicalTargets {
    private CanonicalTargets() {}

    /** Each with the pages that name it. */
    static Map<Address, List<Url>> of(Site site) {
        Map<Address, List<Url>> targets = new LinkedHashMap<>();
        for (Address page : site.pages()) {
            Address target = next(site, page);
            if (target != null)
                targets.computeIfAbsent(target, _ -> new ArrayList<>()).add(page.url());
        }
        return targets;
    }

    static @Nullable Address next(Site site, Address page) {
        Url canonical = page.canonicalElsewhere();
        return canonical == null ? null : site.address(canonical);
    }
}
