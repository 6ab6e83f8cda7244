package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.BadLink;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class LinkNotCrawlable extends Check {
    public LinkNotCrawlable() {
        super(about("link-not-crawlable", Category.LINKS, Severity.WARNING)
                .title("Links that only a script can follow")
                .why("Crawlers follow the href of an anchor and click nothing, so they miss the page behind it.")
                .fix("Use <a href> with the real address. A script can still take over the click."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (BadLink link : page.facts().badLinks()) {
            if (link.fault() == BadLink.Fault.SCRIPTED)
                findings.add(page.url(), "It navigates with " + Words.quote(link.written()) + ".");
        }
    }
}
