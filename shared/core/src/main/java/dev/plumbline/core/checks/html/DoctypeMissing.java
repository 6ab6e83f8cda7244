package dev.plumbline.core.checks.html;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class DoctypeMissing extends Check {

    public DoctypeMissing() {
        super(about("doctype-missing", Category.HTML, Severity.NOTICE)
                .title("Pages in quirks mode")
                .why("Without a current doctype, browsers lay the page out by the rules of the 1990s.")
                .fix("Start the document with <!doctype html>.")
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().markup().quirks() && !Forwarders.is(page))
            findings.add(page.url(), "The doctype is missing or obsolete.");
    }
}
