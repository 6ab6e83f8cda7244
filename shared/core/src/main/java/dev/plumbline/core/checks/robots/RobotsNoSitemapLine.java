package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.TextFiles;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class RobotsNoSitemapLine extends Check {

    public RobotsNoSitemapLine() {
        super(about("robots-no-sitemap-line", Category.ROBOTS_TXT, Severity.NOTICE)
                .title("robots.txt does not name the sitemap")
                .why(
                        "Crawlers that were not told of the sitemap in a console, as AI crawlers are not, may never find it.")
                .fix("Add a Sitemap line with the file's full address.")
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        SiteFile file = site.robotsFile();
        if (file == null || file.robotsState() != SiteFile.RobotsState.RULES || TextFiles.isHtml(file.body())) return;
        if (site.robots(file.url()).sitemaps().stream()
                .anyMatch(named -> Url.parse(named).isPresent())) return;
        Stream.of(Entry.Kind.SITEMAP, Entry.Kind.GUESSED_SITEMAP)
                .flatMap(kind -> site.visits(kind).stream())
                .filter(RobotsNoSitemapLine::isSitemap)
                .findFirst()
                .ifPresent(sitemap -> findings.add(
                        file.url(), sitemap.url() + " exists, but no Sitemap line gives its full address."));
    }

    private static boolean isSitemap(Visit visit) {
        SitemapFile file = visit.content().sitemap();
        return file != null
                && (file.format() == SitemapFile.Format.URL_SET || file.format() == SitemapFile.Format.INDEX);
    }
}
