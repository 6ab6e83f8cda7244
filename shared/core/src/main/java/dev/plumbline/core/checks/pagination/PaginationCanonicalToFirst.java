package dev.plumbline.core.checks.pagination;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.LinkGraph;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Series;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

@AutoService(Check.class)
public final class PaginationCanonicalToFirst extends Check {
    public PaginationCanonicalToFirst() {
        super(about("pagination-canonical-to-first", Category.PAGINATION, Severity.WARNING)
                .title("Later pages of a listing name the first as canonical")
                .why(
                        "They are not copies of the first page, and if they are dropped, so are the links to the items on them.")
                .fix("Let each page of the listing name itself."));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address page : site.pages()) {
            Url canonical = page.canonicalElsewhere();
            if (canonical == null || !page.summary().laterInSeries()) continue;
            Address first = site.address(canonical);
            if (!first.isPage()
                    || first.summary().laterInSeries()
                    || first.summary().mainHash() == page.summary().mainHash()) continue;
            boolean sameSeries = Series.key(canonical).equals(Series.key(page.url()))
                    || (Series.number(page.url()) == 1
                            && canonical.query() == null
                            && Series.continues(canonical, page.url()));
            if (sameSeries && !showsAll(site.graph(), first, page)) {
                findings.add(
                        page.url(), "Its canonical is the first page, " + canonical + ", which lists other items.");
            }
        }
    }

    /** A view-all page links to every item that a part does, and not on to that part. */
    private static boolean showsAll(LinkGraph graph, Address whole, Address part) {
        Set<Address> linked = new HashSet<>(graph.targets(whole, Reference::isAnchor));
        List<Address> items = graph.targets(part, Reference::isAnchor).stream()
                .filter(item -> !Series.key(item.url()).equals(Series.key(part.url())))
                .toList();
        return !linked.contains(part) && !items.isEmpty() && linked.containsAll(items);
    }
}
