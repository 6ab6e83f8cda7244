package dev.plumbline.core.checks.headings;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Headings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class HeadingLevelSkipped extends Check {

    public HeadingLevelSkipped() {
        super(about("heading-level-skipped", Category.HEADINGS, Severity.NOTICE)
                .title("Headings that skip a level")
                .why(
                        "People who move through a page by its headings may think that they missed a section. Ranking is not affected.")
                .fix("Use the next level down, and set the size in the stylesheet.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        Headings.Skip skip = page.facts().headings().firstSkip();
        if (skip != null)
            findings.add(
                    page.url(),
                    "An h" + skip.from() + " is followed by the h" + skip.to() + " " + Words.quote(skip.text()) + ".");
    }
}
