package dev.plumbline.core.checks.descriptions;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.SharedTextCheck;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.PageSummary;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class DescriptionDuplicate extends SharedTextCheck {

    public DescriptionDuplicate() {
        super(about("description-duplicate", Category.DESCRIPTIONS, Severity.WARNING)
                .title("Pages that share a description")
                .why("A description that fits many pages describes none, and search engines tend to replace it.")
                .fix("Write one for each page, or leave it out where there is nothing particular to say."));
    }

    @Override
    protected @Nullable String textOf(PageSummary page) {
        return page.description();
    }
}
