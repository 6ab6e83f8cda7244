package dev.plumbline.core.checks.content;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class ContentPlaceholder extends Check {

    public ContentPlaceholder() {
        super(about("content-placeholder", Category.CONTENT, Severity.WARNING)
                .title("Filler text and unfilled templates")
                .why("Visitors and search results show text that was never meant to be published.")
                .fix("Replace the filler, or mend the template that left its token unfilled."));
    }

    @Override
    public void page(Page page, Findings findings) {
        String placeholder = page.facts().text().placeholder();
        if (placeholder != null) findings.add(page.url(), "The page says " + Words.quote(placeholder) + ".");
    }
}
