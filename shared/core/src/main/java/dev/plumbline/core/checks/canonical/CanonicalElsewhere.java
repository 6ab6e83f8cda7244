package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class CanonicalElsewhere extends Check {
    public CanonicalElsewhere() {
        super(about("canonical-elsewhere", Category.CANONICAL, Severity.NOTICE)
                .title("Pages that name another page as canonical")
                .why(
                        "Search engines will show the other address instead. That is right for a copy or a variant, and a loss for anything else.")
                .fix("If the page should be found in its own right, make its canonical name itself.")
                .unscored()
                .yieldsTo(
                        "canonical-all-to-home",
                        "canonical-chain",
                        "canonical-loop",
                        "canonical-to-http",
                        "pagination-canonical-to-first"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address page : site.pages()) {
            Url canonical = page.canonicalElsewhere();
            if (canonical != null && site.contains(canonical))
                findings.add(page.url(), "Its canonical is " + canonical + ".");
        }
    }
}
