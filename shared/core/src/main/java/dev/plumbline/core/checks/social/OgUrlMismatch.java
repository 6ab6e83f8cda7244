package dev.plumbline.core.checks.social;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class OgUrlMismatch extends Check {

    public OgUrlMismatch() {
        super(about("og-url-mismatch", Category.SOCIAL, Severity.NOTICE)
                .title("og:url that differs from the canonical")
                .why("Shares are counted for, and lead to, another address than the one in search.")
                .fix("Use the canonical address in og:url, unless the old one is kept for its share counts."));
    }

    @Override
    public void page(Page page, Findings findings) {
        Url shared = page.facts().social().url();
        Url canonical = page.canonical();
        if (shared != null && canonical != null && !Canonicals.same(shared, canonical))
            findings.add(page.url(), "og:url is " + shared + ", and the canonical is " + canonical + ".");
    }
}
