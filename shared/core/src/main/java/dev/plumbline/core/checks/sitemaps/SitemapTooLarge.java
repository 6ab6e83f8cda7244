package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.visit.Visit;

@AutoService(Check.class)
public final class SitemapTooLarge extends Check {
    public SitemapTooLarge() {
        super(about("sitemap-too-large", Category.SITEMAPS, Severity.ERROR)
                .title("Sitemaps over the size limit")
                .why("One file may hold 50,000 addresses and 50 MB. Search engines may refuse a larger one.")
                .fix("Split it, and list the parts in a sitemap index.")
                .evenWithoutPages());
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        SitemapFile file = Sitemaps.in(visit);
        if (file != null && file.overLimit())
            findings.add(visit.url(), "It has over 50,000 entries, or over 50 MB uncompressed.");
    }
}
