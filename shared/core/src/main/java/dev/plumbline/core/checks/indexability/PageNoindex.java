package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class PageNoindex extends Check {

    public PageNoindex() {
        super(about("page-noindex", Category.INDEXABILITY, Severity.NOTICE)
                .title("Pages that ask not to be indexed")
                .why(
                        "Search engines leave the page out. That is right for a cart or a draft, and a loss for anything else.")
                .fix("If the page should be found, remove noindex from its robots meta element or X-Robots-Tag header.")
                .yieldsTo("home-or-site-noindex", "noindex-hidden-by-disallow"));
    }

    @Override
    public void page(Page page, Findings findings) {
        String noindex = page.address().summary().noindex();
        if (noindex != null && page.response().status() == 200) findings.add(page.url(), noindex + ".");
    }
}
