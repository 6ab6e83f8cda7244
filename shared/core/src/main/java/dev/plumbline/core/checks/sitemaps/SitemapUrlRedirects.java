package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import java.util.Optional;

@AutoService(Check.class)
public final class SitemapUrlRedirects extends Check {
    public SitemapUrlRedirects() {
        super(about("sitemap-url-redirects", Category.SITEMAPS, Severity.WARNING)
                .title("Redirects in the sitemap")
                .why(
                        "A sitemap should name the addresses to be indexed. Old ones belong there only for a while after a move.")
                .fix("List the address at which the redirect ends.")
                .yieldsTo("redirect-loop", "redirect-broken", "sitemap-url-wrong-origin"));
    }

    @Override
    public void site(Site site, Findings findings) {
        Sitemaps.judgeListed(
                site, findings, listed -> listed.isRedirect() ? Optional.of(listed.outcome()) : Optional.empty());
    }
}
