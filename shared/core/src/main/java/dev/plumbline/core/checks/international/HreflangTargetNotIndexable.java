package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.url.Url;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangTargetNotIndexable extends HreflangCheck {

    public HreflangTargetNotIndexable() {
        super(about("hreflang-target-not-indexable", Category.INTERNATIONAL, Severity.ERROR)
                .title("Alternates that cannot be indexed")
                .why("Search engines cannot show a version that they are told to leave out.")
                .fix("Make the version indexable, or take it out of the hreflang sets."));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        for (Hreflang.Alternate alternate : alternates) {
            Address target = alternate.target();
            if (target.exclusion().isEmpty() && isRegionalCopy(alternate, alternates)) continue;
            target.whyNotIndexable()
                    .ifPresent(reason ->
                            findings.add(target.url(), "It " + reason + ".").source(page.url()));
        }
    }

    /** Google advises one canonical for regional versions that share a language. */
    private static boolean isRegionalCopy(Hreflang.Alternate copy, Set<Hreflang.Alternate> alternates) {
        Url canonical = copy.target().canonicalElsewhere();
        return canonical != null
                && alternates.stream()
                        .anyMatch(other -> other.target().url().equals(canonical)
                                && (copy.code().equals(Hreflang.DEFAULT)
                                        || Hreflang.language(other.code()).equals(Hreflang.language(copy.code()))));
    }
}
