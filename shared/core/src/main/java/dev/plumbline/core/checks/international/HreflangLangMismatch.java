package dev.plumbline.core.checks.international;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import java.util.List;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangLangMismatch extends HreflangCheck {

    public HreflangLangMismatch() {
        super(about("hreflang-lang-mismatch", Category.INTERNATIONAL, Severity.NOTICE)
                .title("Pages whose hreflang and lang disagree")
                .why("One of the two is wrong, and the page may be shown to the wrong readers.")
                .fix("Use the same language in the html element and in the page's own hreflang entry."));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        String lang = requireNonNullElse(page.summary().language(), "");
        List<String> own = alternates.stream()
                .filter(alternate ->
                        alternate.target().equals(page) && !alternate.code().equals(Hreflang.DEFAULT))
                .map(Hreflang.Alternate::code)
                .toList();
        if (!lang.isBlank()
                && !own.isEmpty()
                && own.stream().noneMatch(code -> Hreflang.language(code).equals(Hreflang.language(lang))))
            findings.add(
                    page.url(),
                    "lang is " + Words.quote(lang) + ", and its own hreflang is " + Words.quote(own.getFirst()) + ".");
    }
}
