package dev.plumbline.core.checks.headings;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Headings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;

@AutoService(Check.class)
public final class H1Multiple extends Check {

    public H1Multiple() {
        super(about("h1-multiple", Category.HEADINGS, Severity.NOTICE)
                .title("Pages with several main headings")
                .why("Search engines do not mind, but one h1 gives screen readers a clearer outline.")
                .fix("Keep the headline as the h1, and make the others h2.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        List<String> shown = page.facts().headings().h1s().stream()
                .filter(h1 -> !h1.hidden())
                .map(Headings.H1::text)
                .toList();
        if (shown.size() > 1)
            findings.add(
                    page.url(),
                    "The first two are " + Words.quote(shown.get(0)) + " and " + Words.quote(shown.get(1)) + ".");
    }
}
