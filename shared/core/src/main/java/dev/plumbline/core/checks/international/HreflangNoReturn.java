package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangNoReturn extends HreflangCheck {

    public HreflangNoReturn() {
        super(about("hreflang-no-return", Category.INTERNATIONAL, Severity.ERROR)
                .title("hreflang that is not returned")
                .why("Search engines trust a pair of alternates only when each names the other.")
                .fix("List the same alternates on every version of the page."));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        for (Hreflang.Alternate alternate : alternates) {
            Address target = alternate.target();
            if (target.equals(page) || target.isBroken() || target.isRedirect()) continue;
            if (!target.isPage() || target.isTruncated())
                findings.notChecked(target.url(), "An alternate was not read");
            else if (target.isIndexable() && !declarations().lists(target, page))
                findings.add(page.url(), "It names " + target + ", which does not name it in return.");
        }
    }
}
