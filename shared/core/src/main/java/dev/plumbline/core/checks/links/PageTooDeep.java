package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class PageTooDeep extends Check {
    private final Threshold clicks = threshold("clicks", 5);

    public PageTooDeep() {
        super(about("page-too-deep", Category.LINKS, Severity.NOTICE)
                .title("Pages many clicks from the start")
                .why("Deep pages are crawled less often and found by fewer visitors.")
                .fix("Link to them from a category or hub page nearer the top.")
                .needs(Needs.COMPLETE_CRAWL));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address page : site.indexablePages()) {
            Integer depth = site.graph().shortestPaths().depth(page);
            if (depth != null && depth >= clicks.value())
                findings.add(page.url(), "The shortest path to it takes " + Words.count(depth, "click") + ".");
        }
    }
}
