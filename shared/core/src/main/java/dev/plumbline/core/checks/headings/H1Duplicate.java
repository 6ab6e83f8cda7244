package dev.plumbline.core.checks.headings;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.SharedTextCheck;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.PageSummary;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class H1Duplicate extends SharedTextCheck {

    public H1Duplicate() {
        super(about("h1-duplicate", Category.HEADINGS, Severity.NOTICE)
                .title("Pages that share a main heading")
                .why("The heading does not say what sets the page apart. Often the logo is marked up as the h1.")
                .fix("Make each page's own headline its h1."));
    }

    @Override
    protected @Nullable String textOf(PageSummary page) {
        return page.h1();
    }
}
