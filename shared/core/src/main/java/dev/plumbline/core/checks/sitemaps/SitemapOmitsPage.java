package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.url.PercentEncoding;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

@AutoService(Check.class)
public final class SitemapOmitsPage extends Check {
    public SitemapOmitsPage() {
        super(about("sitemap-omits-page", Category.SITEMAPS, Severity.NOTICE)
                .title("Indexable pages missing from the sitemap")
                .why("Search engines hear of changes to these pages only when they happen to crawl them.")
                .fix("Add them to the sitemap, or make them noindex if they are not meant for search.")
                .yieldsTo("soft-404"));
    }

    @Override
    public void site(Site site, Findings findings) {
        List<Visit> files = Sitemaps.requested(site)
                .filter(visit -> visit.redirectTarget().isEmpty())
                .toList();
        if (files.stream().allMatch(visit -> Sitemaps.in(visit) == null)) {
            findings.notChecked("No sitemap was read.");
        } else if (!site.crawl().sitemapsComplete() || !files.stream().allMatch(SitemapOmitsPage::hidesNothing)) {
            findings.notChecked("Not every sitemap was read to its end.");
        } else {
            Set<String> listed = site.visited().stream()
                    .filter(address -> address.listedIn() != null)
                    .map(address -> spelling(address.end().url()))
                    .collect(Collectors.toSet());
            for (Address page : site.indexablePages()) {
                PageSummary summary = page.summary();
                if (page.listedIn() != null || summary.laterInSeries() || summary.refreshesTo() != null) continue;
                if (!listed.contains(spelling(page.url()))) findings.add(page.url(), "No sitemap lists it.");
            }
        }
    }

    /** Another spelling of a listed page is a duplicate, which is another finding. */
    private static String spelling(Url url) {
        return PercentEncoding.decode(url.pathAndQuery()).replaceFirst("/index\\.html?$", "/");
    }

    private static boolean hidesNothing(Visit visit) {
        SitemapFile file = Sitemaps.in(visit);
        if (file == null) return visit.entry().kind() == Entry.Kind.GUESSED_SITEMAP;
        return file.whole() && file.problem() == null;
    }
}
