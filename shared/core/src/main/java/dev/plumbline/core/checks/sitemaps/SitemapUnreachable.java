package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class SitemapUnreachable extends Check {
    public SitemapUnreachable() {
        super(about("sitemap-unreachable", Category.SITEMAPS, Severity.ERROR)
                .title("Sitemaps that cannot be read")
                .why(
                        "robots.txt or a sitemap index names a file that is not there, so search engines miss the pages that it should list.")
                .fix("Serve the sitemap at that address, or correct the line that names it.")
                .evenWithoutPages());
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Visit visit : site.visits(Entry.Kind.SITEMAP)) {
            Address file = site.describe(visit);
            String fault = fault(visit, file);
            if (Sitemaps.isUnknown(file)) {
                findings.notChecked(visit.url(), "Our crawler was kept from a sitemap");
            } else if (fault != null) {
                findings.add(visit.url(), fault)
                        .sources(Optional.ofNullable(visit.entry().from()).stream()
                                .toList());
            }
        }
    }

    private static @Nullable String fault(Visit visit, Address file) {
        if (visit.redirectTarget().isPresent()) return null;
        if (file.status() != 200) return "It " + file.outcome() + ".";
        return Sitemaps.in(visit) == null ? "It answers with a web page." : null;
    }
}
