package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class PageNofollow extends Check {

    public PageNofollow() {
        super(about("page-nofollow", Category.INDEXABILITY, Severity.NOTICE)
                .title("Pages whose links may not be followed")
                .why("Search engines disregard every link on the page, so pages that only it leads to are not found.")
                .fix(
                        "Remove nofollow from the page's robots directives, and put rel=\"nofollow\" on single links where it is needed.")
                .yieldsTo("home-or-site-noindex"));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.facts()
                .robots()
                .forSearch("nofollow")
                .ifPresent(directive -> findings.add(page.url(), directive.describe() + "."));
    }
}
