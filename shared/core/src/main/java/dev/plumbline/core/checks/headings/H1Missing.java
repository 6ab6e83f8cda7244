package dev.plumbline.core.checks.headings;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class H1Missing extends Check {

    public H1Missing() {
        super(about("h1-missing", Category.HEADINGS, Severity.WARNING)
                .title("Pages without a main heading")
                .why("The h1 tells readers, screen readers and crawlers what the page is about.")
                .fix("Mark the page's headline up as an <h1>.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML)
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().headings().h1s().isEmpty() && !Forwarders.is(page))
            findings.add(page.url(), "No h1 has text or an image's alt.");
    }
}
