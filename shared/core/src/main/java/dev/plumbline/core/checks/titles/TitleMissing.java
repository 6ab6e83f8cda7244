package dev.plumbline.core.checks.titles;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class TitleMissing extends Check {

    public TitleMissing() {
        super(about("title-missing", Category.TITLES, Severity.ERROR)
                .title("Pages without a title")
                .why("The title is the headline of the search result. Without one, search engines make one up.")
                .fix("Add a <title> to the head that says what the page is about.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML)
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().title() == null && !Forwarders.is(page))
            findings.add(
                    page.url(),
                    page.facts().metadata().titles().isEmpty()
                            ? "There is no title element."
                            : "The title element is blank.");
    }
}
