package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class LinkInternalHttp extends Check {
    public LinkInternalHttp() {
        super(about("link-internal-http", Category.SECURITY, Severity.WARNING)
                .title("Links to the site's own pages over HTTP")
                .why("The click leaves the encrypted connection, at best for the length of a redirect.")
                .fix("Write the link with https, or as a relative address.")
                .needs(Needs.HTTPS_ADDRESSES));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (!page.url().isHttps()) return;
        for (Link link : page.facts().links()) {
            if (!link.target().isHttps() && page.site().contains(link.target())) {
                findings.add(link.target().asPage(), "HTTPS pages link to this HTTP address.")
                        .source(page.url());
            }
        }
    }
}
