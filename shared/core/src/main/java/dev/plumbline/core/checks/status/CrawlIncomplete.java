package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Crawl;

@AutoService(Check.class)
public final class CrawlIncomplete extends Check {
    public CrawlIncomplete() {
        super(about("crawl-incomplete", Category.STATUS, Severity.NOTICE)
                .title("The crawl did not cover the whole site")
                .why(
                        "The findings describe only the pages that were read, and checks that need every link were left out.")
                .fix("Audit again with a larger page budget, or one section at a time.")
                .unscored());
    }

    @Override
    public void site(Site site, Findings findings) {
        Crawl crawl = site.crawl();
        if (crawl.stopReason() == null || crawl.complete()) return;
        String waiting = crawl.unvisited() == 0 ? "" : ", with " + crawl.unvisited() + " more waiting";
        findings.add(
                site.home(),
                "It stopped (" + crawl.stopReason() + ") after "
                        + Words.count(site.pages().size(), "page") + waiting + ".");
    }
}
