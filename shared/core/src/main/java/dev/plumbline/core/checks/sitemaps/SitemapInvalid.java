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
public final class SitemapInvalid extends Check {
    public SitemapInvalid() {
        super(about("sitemap-invalid", Category.SITEMAPS, Severity.ERROR)
                .title("Malformed sitemaps")
                .why("Search engines skip the faulty entries, or the whole file.")
                .fix(
                        "Write well-formed XML with a urlset or sitemapindex root and a full address in each loc. An & must be written &amp;.")
                .evenWithoutPages());
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        SitemapFile file = Sitemaps.in(visit);
        if (file != null && file.problem() != null && address.botWall() == null)
            findings.add(visit.url(), file.problem());
    }
}
