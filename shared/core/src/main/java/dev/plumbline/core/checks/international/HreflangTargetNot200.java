package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangTargetNot200 extends HreflangCheck {

    public HreflangTargetNot200() {
        super(about("hreflang-target-not-200", Category.INTERNATIONAL, Severity.ERROR)
                .title("Alternates that redirect or fail")
                .why("Search engines drop an alternate that does not answer with the page itself.")
                .fix("Name each version by its final, working address.")
                .yieldsTo("link-internal-broken", "link-external-broken"));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        for (Hreflang.Alternate alternate : alternates) {
            Address target = alternate.target();
            // A default may choose a language for the visitor, and so may a site that reads our address.
            boolean redirects = target.isRedirect()
                    && !alternate.code().equals(Hreflang.DEFAULT)
                    && !target.redirects().choosesLocale();
            if (redirects || (target.isInternal() ? target.isBroken() : target.isGone()))
                findings.add(target.url(), "It " + target.outcome() + ".").source(page.url());
            else if (target.status() == 0 || target.isUnmeasured())
                findings.notChecked(target.url(), "An alternate was not read");
        }
    }
}
