package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class Page4xx extends Check {
    public Page4xx() {
        super(about("page-4xx", Category.STATUS, Severity.ERROR)
                .title("Pages that answer with a client error")
                .why("Visitors get an error page, and search engines drop the address from their results.")
                .fix("Restore the page, or redirect its address to the one that replaced it.")
                .evenWithoutPages()
                .yieldsTo(BrokenPages.MORE_SPECIFIC));
    }

    @Override
    public void site(Site site, Findings findings) {
        BrokenPages.report(site, findings, page -> page.status() >= 400 && page.status() < 500);
    }
}
