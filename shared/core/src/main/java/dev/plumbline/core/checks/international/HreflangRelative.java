package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class HreflangRelative extends Check {

    public HreflangRelative() {
        super(about("hreflang-relative", Category.INTERNATIONAL, Severity.WARNING)
                .title("Relative hreflang addresses")
                .why("Google requires the scheme and the host, and may ignore the entry.")
                .fix("Write each alternate's full address."));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.facts().relations(Relation.Kind.HREFLANG).stream()
                .filter(alternate -> !alternate.isAbsolute())
                .findFirst()
                .ifPresent(alternate ->
                        findings.add(page.url(), "An alternate is written as " + Words.quote(alternate.href()) + "."));
    }
}
