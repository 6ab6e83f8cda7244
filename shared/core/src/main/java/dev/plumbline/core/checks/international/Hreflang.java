package dev.plumbline.core.checks.international;

import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Visit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** The hreflang declarations of a site, from HTML, headers and sitemaps together. */
final class Hreflang {
    static final String DEFAULT = "x-default";

    /** The code is in lower case. */
    record Alternate(String code, Address target) {}

    private final Map<Address, Set<Alternate>> byPage = new LinkedHashMap<>();
    private final Map<Alternate, Alternate> shared = new HashMap<>();
    private final Site site;

    Hreflang(Site site) {
        this.site = site;
    }

    void note(Visit visit, Address address) {
        PageFacts facts = visit.content().facts();
        if (facts != null && visit.isPage() && address.isPage()) {
            for (Relation relation : facts.relations(Relation.Kind.HREFLANG)) {
                if (relation.target() != null && relation.hreflang() != null)
                    add(address, relation.hreflang(), relation.target());
            }
        }
        SitemapFile sitemap = visit.content().sitemap();
        if (sitemap == null) return;
        for (SitemapFile.Listed listed : sitemap.entries())
            listed.alternates()
                    .forEach(alternate -> add(site.address(listed.url()), alternate.hreflang(), alternate.url()));
    }

    private void add(Address page, String code, Url target) {
        Alternate alternate = new Alternate(code.strip().toLowerCase(Locale.ROOT), site.address(target));
        byPage.computeIfAbsent(page, _ -> new LinkedHashSet<>()).add(shared.computeIfAbsent(alternate, first -> first));
    }

    /** Search engines read the declarations of indexable pages alone. */
    void forEachIndexable(BiConsumer<Address, Set<Alternate>> action) {
        byPage.forEach((page, alternates) -> {
            if (page.isIndexable()) action.accept(page, alternates);
        });
    }

    boolean lists(Address page, Address other) {
        return byPage.getOrDefault(page, Set.of()).stream()
                .anyMatch(alternate -> alternate.target().end().equals(other)
                        || Canonicals.same(alternate.target().url(), other.url()));
    }

    /** Norwegian's three codes count as one. */
    static String language(String tag) {
        String primary = tag.strip().toLowerCase(Locale.ROOT).split("[-_]", 2)[0];
        return primary.equals("nb") || primary.equals("nn") ? "no" : primary;
    }
}
