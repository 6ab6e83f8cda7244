package dev.plumbline.core.checks.international;

import static java.util.stream.Collectors.toSet;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangNoXDefault extends HreflangCheck {

    public HreflangNoXDefault() {
        super(about("hreflang-no-x-default", Category.INTERNATIONAL, Severity.NOTICE)
                .title("hreflang sets without a default")
                .why("It is optional, but it says which version suits a visitor whose language is not offered.")
                .fix("Add an entry with hreflang=\"x-default\"."));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        Set<String> codes = alternates.stream().map(Hreflang.Alternate::code).collect(toSet());
        if (!codes.contains(Hreflang.DEFAULT)
                && codes.stream().map(Hreflang::language).distinct().count() > 1)
            findings.add(page.url(), "The set has several languages and no x-default.");
    }
}
