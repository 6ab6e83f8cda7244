package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class SitemapUrlNotIndexable extends Check {
    public SitemapUrlNotIndexable() {
        super(about("sitemap-url-not-indexable", Category.SITEMAPS, Severity.WARNING)
                .title("Sitemap entries that may not be indexed")
                .why("The sitemap asks for the page to be indexed, and the page or robots.txt asks for the opposite.")
                .fix("Take the address out of the sitemap, or lift what excludes it.")
                .yieldsTo("sitemap-url-broken", "sitemap-url-wrong-origin"));
    }

    @Override
    public void site(Site site, Findings findings) {
        Sitemaps.judgeListed(site, findings, Address::whyNotIndexable);
    }
}
