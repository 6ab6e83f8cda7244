package dev.plumbline.core.checks.descriptions;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class DescriptionMultiple extends Check {

    public DescriptionMultiple() {
        super(about("description-multiple", Category.DESCRIPTIONS, Severity.WARNING)
                .title("Pages with several descriptions")
                .why("Search engines may use either, or run them together.")
                .fix("Keep one meta description; a theme and a plugin often each add their own."));
    }

    @Override
    public void page(Page page, Findings findings) {
        int count = page.facts().metadata().descriptions().size();
        if (count > 1) findings.add(page.url(), "There are " + count + " meta descriptions.");
    }
}
