package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.List;

@AutoService(Check.class)
public final class SitemapMissing extends Check {
    /** Google says that a well-linked site of this size needs none. */
    private final Threshold smallSite = threshold("pages", 500);

    public SitemapMissing() {
        super(about("sitemap-missing", Category.SITEMAPS, Severity.WARNING)
                .title("No sitemap")
                .why(
                        "A sitemap tells search engines of new and changed pages. A small site whose pages all link to each other can do without.")
                .fix("Publish /sitemap.xml, and name it in a Sitemap line of robots.txt."));
    }

    @Override
    public void site(Site site, Findings findings) {
        if (!site.robots(site.home()).sitemaps().isEmpty()
                || !site.visits(Entry.Kind.SITEMAP).isEmpty()) return;
        List<Visit> guesses = site.visits(Entry.Kind.GUESSED_SITEMAP);
        if (guesses.stream().anyMatch(guess -> Sitemaps.in(guess) != null)) return;
        boolean unknown = guesses.stream()
                .map(site::describe)
                .anyMatch(guess -> Sitemaps.isUnknown(guess) || guess.failure() != null || guess.status() >= 500);
        if (guesses.isEmpty() || unknown || site.settings().conduct().robots() == Conduct.RobotsMode.IGNORE) {
            findings.notChecked("Not every place where a sitemap could be was read.");
        } else {
            findings.add(
                            site.home().at("/sitemap.xml"),
                            "robots.txt names none, and there is none in the usual places.")
                    .severity(
                            site.crawl().complete() && site.pages().size() <= smallSite.value()
                                    ? Severity.NOTICE
                                    : Severity.WARNING);
        }
    }
}
