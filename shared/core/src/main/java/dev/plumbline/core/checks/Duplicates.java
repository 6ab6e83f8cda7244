package dev.plumbline.core.checks;

import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Groups the pages that compete with each other for one text. */
public final class Duplicates {
    private final Map<Address, Set<Url>> alternates = new HashMap<>();

    /** Call it for every page, so that versions of one page for several regions are known. */
    public void note(Page page) {
        for (Relation alternate : page.facts().relations(Relation.Kind.HREFLANG)) {
            if (alternate.target() != null)
                alternates
                        .computeIfAbsent(page.address(), _ -> new HashSet<>())
                        .add(page.site().address(alternate.target()).url());
        }
    }

    /** The indexable pages, less later pages of a series, app shells and those that only forward. */
    public static List<Address> candidates(Site site) {
        return site.indexablePages().stream()
                .filter(page -> !page.summary().laterInSeries()
                        && !page.isAppShell()
                        && page.summary().refreshesTo() == null)
                .toList();
    }

    /** Each group of two or more that share a key. A null key is shared with nothing. */
    public List<List<Address>> groups(Site site, Function<PageSummary, @Nullable Object> key) {
        Map<Object, List<Address>> byKey = new LinkedHashMap<>();
        for (Address page : candidates(site)) {
            Object value = key.apply(page.summary());
            if (value != null)
                byKey.computeIfAbsent(value instanceof String text ? folded(text) : value, _ -> new ArrayList<>(1))
                        .add(page);
        }
        return byKey.values().stream().filter(this::competes).toList();
    }

    /** Whether some page of the group is not tied to the first by hreflang. */
    public boolean competes(List<Address> group) {
        Address first = group.getFirst();
        return group.stream().skip(1).anyMatch(page -> !names(first, page) && !names(page, first));
    }

    private boolean names(Address page, Address other) {
        return alternates.getOrDefault(page, Set.of()).contains(other.url());
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .strip();
    }
}
