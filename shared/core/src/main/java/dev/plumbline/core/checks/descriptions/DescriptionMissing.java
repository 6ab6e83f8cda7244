package dev.plumbline.core.checks.descriptions;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class DescriptionMissing extends Check {

    public DescriptionMissing() {
        super(about("description-missing", Category.DESCRIPTIONS, Severity.WARNING)
                .title("Pages without a description")
                .why("Search engines then pick some of the page's text for the result, which is often not the best.")
                .fix("Add <meta name=\"description\"> with a sentence or two about the page.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML)
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().description() == null && !Forwarders.is(page))
            findings.add(
                    page.url(),
                    page.facts().metadata().descriptions().isEmpty()
                            ? "There is no meta description."
                            : "The meta description is blank.");
    }
}
