package dev.plumbline.core.checks.schema;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class SchemaDiffersFromPage extends Check {

    public SchemaDiffersFromPage() {
        super(about("schema-differs-from-page", Category.STRUCTURED_DATA, Severity.NOTICE)
                .title("Structured data that the page does not show")
                .why(
                        "Search engines expect marked-up values to be visible, and may withhold the rich result otherwise.")
                .fix("Produce the markup and the page from the same data.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML)
                .needs(Needs.WHOLE_PAGE));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.facts()
                .structuredData()
                .unshown()
                .forEach(value -> findings.add(page.url(), "The marked-up " + value + " is not in the page's text."));
    }
}
