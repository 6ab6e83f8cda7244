package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.LinkGraph;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class PageWeaklyReachable extends Check {
    public PageWeaklyReachable() {
        super(about("page-weakly-reachable", Category.LINKS, Severity.WARNING)
                .title("Pages reached only through nofollow links or noindex pages")
                .why("Search engines may disregard every way to the page, and so treat it as if nothing linked to it.")
                .fix("Add an ordinary link to it from an indexable page.")
                .needs(Needs.COMPLETE_CRAWL));
    }

    @Override
    public void site(Site site, Findings findings) {
        LinkGraph.Paths ordinary = site.graph()
                .paths((from, way) ->
                        way != Reference.NOFOLLOW_LINK && (site.isEntrance(from) || passesOn(from.summary())));
        for (Address page : site.indexablePages()) {
            if (site.graph().shortestPaths().reaches(page) && !ordinary.reaches(page)) {
                findings.add(page.url(), "Every path to it from the start passes a nofollow link or a noindex page.")
                        .withReferrers();
            }
        }
    }

    private static boolean passesOn(PageSummary page) {
        return page.refreshesTo() != null || (page.noindex() == null && !page.nofollow());
    }
}
