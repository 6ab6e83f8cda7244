package dev.plumbline.core.checks.titles;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;

@AutoService(Check.class)
public final class TitleMultiple extends Check {

    public TitleMultiple() {
        super(about("title-multiple", Category.TITLES, Severity.WARNING)
                .title("Pages with several titles")
                .why("Browsers use the first title, and search engines may use any of them.")
                .fix("Keep one <title>; a theme and a plugin often each add their own."));
    }

    @Override
    public void page(Page page, Findings findings) {
        List<String> titles = page.facts().metadata().titles();
        if (titles.size() > 1)
            findings.add(
                    page.url(),
                    "There are " + titles.size() + ", such as " + Words.quote(titles.get(0)) + " and "
                            + Words.quote(titles.get(1)) + ".");
    }
}
