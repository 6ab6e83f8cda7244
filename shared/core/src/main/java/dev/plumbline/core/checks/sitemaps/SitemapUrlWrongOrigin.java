package dev.plumbline.core.checks.sitemaps;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Visit;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class SitemapUrlWrongOrigin extends Check {
    /** A generator with the wrong base address gets every entry wrong, and a sample says as much as a million. */
    private static final int MOST_PER_ORIGIN = 1000;

    private final Map<String, Integer> seen = new HashMap<>();
    private @Nullable Site site;

    public SitemapUrlWrongOrigin() {
        super(
                about("sitemap-url-wrong-origin", Category.SITEMAPS, Severity.WARNING)
                        .title("Sitemap entries on another host or protocol")
                        .why("Search engines ignore entries for an origin that the sitemap does not speak for.")
                        .fix(
                                "Set the sitemap generator's base address to the site's own. When auditing a folder, name that address with --base-url."));
    }

    @Override
    public void start(Site crawled) {
        site = crawled;
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        SitemapFile file = Sitemaps.in(visit);
        if (file == null || file.format() == SitemapFile.Format.INDEX) return;
        Url home = requireNonNull(site).home();
        String own = home.origin();
        for (SitemapFile.Listed entry : file.entries()) {
            String origin = entry.url().origin();
            if (origin.equals(own) || isVouchedFor(entry.url(), visit.url())) continue;
            int count = seen.merge(origin, 1, Integer::sum);
            if (count <= MOST_PER_ORIGIN) {
                findings.add(entry.url(), visit.url() + " lists it on " + origin + ", but the site is on " + own + ".");
            } else if (count == MOST_PER_ORIGIN + 1) {
                findings.notChecked("Only the first " + MOST_PER_ORIGIN + " entries on " + origin + " are listed.");
            }
        }
    }

    /** Another site's own sitemap, or one that its robots.txt names, may list its pages. */
    private boolean isVouchedFor(Url entry, Url sitemap) {
        Site crawled = requireNonNull(site);
        if (crawled.contains(entry)) return false;
        return entry.origin().equals(sitemap.origin())
                || crawled.robots(entry).sitemaps().contains(sitemap.toString());
    }
}
