package dev.plumbline.core.checks.descriptions;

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
public final class DescriptionTooShort extends Check {
    private final Threshold columns = threshold("columns", 50);

    public DescriptionTooShort() {
        super(about("description-too-short", Category.DESCRIPTIONS, Severity.NOTICE)
                .title("Descriptions that say too little")
                .why("Search engines are likely to show other text in its place.")
                .fix("Extend it to a full sentence about the page.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        String description = page.facts().description();
        if (description != null && DisplayWidth.columns(description) < columns.value())
            findings.add(page.url(), "The description is " + Words.quote(description) + ".");
    }
}
