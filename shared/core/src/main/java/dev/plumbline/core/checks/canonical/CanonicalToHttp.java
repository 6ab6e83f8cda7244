package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class CanonicalToHttp extends Check {
    public CanonicalToHttp() {
        super(about("canonical-to-http", Category.CANONICAL, Severity.WARNING)
                .title("HTTPS pages with an HTTP canonical")
                .why("The page asks search engines to prefer its unencrypted copy.")
                .fix("Change the site's configured base address to https.")
                .needs(Needs.HTTPS_ADDRESSES));
    }

    @Override
    public void page(Page page, Findings findings) {
        Url canonical = page.canonical();
        if (canonical != null && page.url().isHttps() && !canonical.isHttps()) {
            findings.add(page.url(), "Its canonical is on " + canonical.origin() + ".");
        }
    }
}
