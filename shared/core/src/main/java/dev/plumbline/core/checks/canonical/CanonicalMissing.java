package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class CanonicalMissing extends Check {
    public CanonicalMissing() {
        super(about("canonical-missing", Category.CANONICAL, Severity.NOTICE)
                .title("Pages without a canonical")
                .why(
                        "A canonical is optional, but where one page has several addresses, search engines otherwise choose among them for you.")
                .fix("Add <link rel=\"canonical\"> with the page's own full address to the head.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().refresh() == null
                && page.facts().relations(Relation.Kind.CANONICAL).isEmpty()) {
            findings.add(page.url(), "Neither the HTML nor a Link header names a canonical.");
        }
    }
}
