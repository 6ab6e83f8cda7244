package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import java.util.Set;

@AutoService(Check.class)
public final class HreflangInvalidCode extends HreflangCheck {

    public HreflangInvalidCode() {
        super(about("hreflang-invalid-code", Category.INTERNATIONAL, Severity.ERROR)
                .title("Invalid hreflang codes")
                .why("Search engines ignore the entry, so visitors may be sent to the wrong language.")
                .fix("Use a two-letter language, and optionally a hyphen and a two-letter country, such as en-GB."));
    }

    @Override
    void judge(Address page, Set<Hreflang.Alternate> alternates, Findings findings) {
        for (Hreflang.Alternate alternate : alternates) {
            String code = alternate.code();
            if (LanguageTags.isHreflang(code)) continue;
            if (!code.isEmpty() && LanguageTags.isBcp47(code))
                findings.add(
                                page.url(),
                                Words.quote(code) + " is a valid language tag, but not of the form that Google takes.")
                        .severity(Severity.NOTICE);
            else findings.add(page.url(), Words.quote(code) + " is not a language, or a language and a country.");
        }
    }
}
