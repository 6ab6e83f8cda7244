package dev.plumbline.core.checks.titles;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.DisplayWidth;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.Locale;
import java.util.Set;

@AutoService(Check.class)
public final class TitleTooShort extends Check {
    private static final Set<String> STOCK = Set.of(
            "untitled",
            "untitled document",
            "untitled page",
            "document",
            "react app",
            "vite app",
            "vite + react",
            "vite + react + ts",
            "vite + vue",
            "create next app",
            "my website",
            "page title",
            "new document");
    private final Threshold columns = threshold("columns", 10);

    public TitleTooShort() {
        super(about("title-too-short", Category.TITLES, Severity.NOTICE)
                .title("Titles that say too little")
                .why("A very short or stock title gives a searcher no reason to choose the page.")
                .fix("Say in a few words what the page offers.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML));
    }

    @Override
    public void page(Page page, Findings findings) {
        String title = page.facts().title();
        if (title == null || Forwarders.is(page)) return;
        if (STOCK.contains(title.toLowerCase(Locale.ROOT)))
            findings.add(page.url(), Words.quote(title) + " is a stock title.");
        else if (DisplayWidth.columns(title) < columns.value())
            findings.add(page.url(), "The title is " + Words.quote(title) + ".");
    }
}
