package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import java.util.Optional;

@AutoService(Check.class)
public final class SitemapUrlBroken extends Check {
    public SitemapUrlBroken() {
        super(about("sitemap-url-broken", Category.SITEMAPS, Severity.ERROR)
                .title("Broken addresses in the sitemap")
                .why("Crawlers are sent to errors, and learn to trust the sitemap less.")
                .fix("Restore the page or take it out, and build the sitemap from the pages that are published."));
    }

    @Override
    public void site(Site site, Findings findings) {
        Sitemaps.judgeListed(
                site, findings, listed -> listed.isBroken() ? Optional.of(listed.outcome()) : Optional.empty());
    }
}
