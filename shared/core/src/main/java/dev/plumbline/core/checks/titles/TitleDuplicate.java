package dev.plumbline.core.checks.titles;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.SharedTextCheck;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.PageSummary;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class TitleDuplicate extends SharedTextCheck {

    public TitleDuplicate() {
        super(about("title-duplicate", Category.TITLES, Severity.WARNING)
                .title("Pages that share a title")
                .why("Searchers cannot tell the pages apart, and search engines may show the wrong one.")
                .fix("Give each page a title of its own, or name one of them as the canonical."));
    }

    @Override
    protected @Nullable String textOf(PageSummary page) {
        return page.title();
    }
}
