package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangNoSelf extends HreflangCheck {

    public HreflangNoSelf() {
        super(about("hreflang-no-self", Category.INTERNATIONAL, Severity.WARNING)
                .title("hreflang sets that leave out their own page")
                .why("Search engines may ignore a set that does not include the page it is on.")
                .fix("Add an entry for the page's own language and address."));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        if (!declarations().lists(page, page))
            findings.add(page.url(), "None of its hreflang entries names the page itself.");
    }
}
