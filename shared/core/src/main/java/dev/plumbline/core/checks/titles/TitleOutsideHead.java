package dev.plumbline.core.checks.titles;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class TitleOutsideHead extends Check {

    public TitleOutsideHead() {
        super(about("title-outside-head", Category.TITLES, Severity.WARNING)
                .title("Titles in the body")
                .why("Crawlers that read only the head find no title.")
                .fix("Put the <title> in the head, or have the framework send metadata before the body.")
                .yieldsTo("head-closed-early"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().metadata().titleInBody() && page.facts().title() != null)
            findings.add(page.url(), "The title element stands in the body.");
    }
}
