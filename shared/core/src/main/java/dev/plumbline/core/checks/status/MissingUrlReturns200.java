package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class MissingUrlReturns200 extends Check {
    public MissingUrlReturns200() {
        super(about("missing-url-returns-200", Category.STATUS, Severity.WARNING)
                .title("Addresses that do not exist answer 200")
                .why(
                        "Any mistyped or outdated address then looks like a page, so search engines find endless duplicates and broken links stay hidden.")
                .fix("Answer 404 for unknown paths. A single-page app can put noindex on its error view instead.")
                .needs(Needs.OWN_SERVER));
    }

    @Override
    public void site(Site site, Findings findings) {
        Address end = MissingPage.answer(site).orElse(null);
        if (end == null || end.status() == 0 || end.isUnmeasured()) {
            findings.notChecked("A made-up address was not requested, or gave no usable answer.");
            return;
        }
        PageSummary page = end.page();
        if (end.status() != 200 || (page != null && page.noindex() != null)) return;
        // The made-up path differs in each audit, so it is kept out of the finding.
        if (end.url().equals(site.home())) {
            findings.add(site.home(), "A made-up address redirects to the home page.");
        } else if (end.url().path().contains("plumbline-probe-")) {
            findings.add(site.home(), "A made-up address answers 200.");
        }
    }
}
