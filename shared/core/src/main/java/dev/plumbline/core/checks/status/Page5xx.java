package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class Page5xx extends Check {
    public Page5xx() {
        super(about("page-5xx", Category.STATUS, Severity.ERROR)
                .title("Pages that answer with a server error")
                .why(
                        "The page failed twice. Search engines crawl a failing site more slowly, and in time drop such pages.")
                .fix("Find the request in the server's error log, and mend what it reports.")
                .evenWithoutPages()
                .yieldsTo(BrokenPages.MORE_SPECIFIC));
    }

    @Override
    public void site(Site site, Findings findings) {
        BrokenPages.report(site, findings, page -> page.status() >= 500);
    }
}
