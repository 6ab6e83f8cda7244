package dev.plumbline.core.checks.titles;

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
public final class TitleTooLong extends Check {
    private final Threshold pixels = threshold("pixels", 580);

    public TitleTooLong() {
        super(about("title-too-long", Category.TITLES, Severity.NOTICE)
                .title("Titles that search results cut short")
                .why("The end of the title is not shown. This affects how the result looks, not how it ranks.")
                .fix("Put what matters first, and shorten or drop the site's name.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        String title = page.facts().title();
        int width = title == null ? 0 : DisplayWidth.pixels(title);
        if (title != null && width > pixels.value())
            findings.add(
                    page.url(),
                    Words.quote(title) + " is about " + width + " pixels wide, and " + pixels + " are shown.");
    }
}
