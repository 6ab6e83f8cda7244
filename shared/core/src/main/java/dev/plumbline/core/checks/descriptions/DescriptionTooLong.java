package dev.plumbline.core.checks.descriptions;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.DisplayWidth;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class DescriptionTooLong extends Check {
    private final Threshold columns = threshold("columns", 160);

    public DescriptionTooLong() {
        super(about("description-too-long", Category.DESCRIPTIONS, Severity.NOTICE)
                .title("Descriptions that search results cut short")
                .why("The end is not shown. This affects how the result looks, not how it ranks.")
                .fix("Put the point in the first sentence, and trim the rest.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        String description = requireNonNullElse(page.facts().description(), "");
        int width = DisplayWidth.columns(description);
        if (width > columns.value())
            findings.add(page.url(), "It is " + width + " columns wide: " + Words.quote(description));
    }
}
