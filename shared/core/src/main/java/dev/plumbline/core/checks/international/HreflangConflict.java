package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Canonicals;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangConflict extends HreflangCheck {

    public HreflangConflict() {
        super(about("hreflang-conflict", Category.INTERNATIONAL, Severity.ERROR)
                .title("One hreflang code for several addresses")
                .why("Search engines cannot tell which page is meant, and may ignore both.")
                .fix("Give each code one address, and keep HTML, headers and sitemaps in agreement."));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        Map<String, Address> byCode = new HashMap<>();
        for (Hreflang.Alternate alternate : alternates) {
            Address other = byCode.putIfAbsent(alternate.code(), alternate.target());
            if (other != null
                    && !Canonicals.same(other.url(), alternate.target().url()))
                findings.add(
                        page.url(),
                        Words.quote(alternate.code()) + " names both " + other + " and " + alternate.target() + ".");
        }
    }
}
