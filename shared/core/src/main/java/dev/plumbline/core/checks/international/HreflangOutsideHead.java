package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.extract.Source;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class HreflangOutsideHead extends Check {

    public HreflangOutsideHead() {
        super(about("hreflang-outside-head", Category.INTERNATIONAL, Severity.WARNING)
                .title("hreflang in the body")
                .why("Search engines read these links in the head alone.")
                .fix("Move them into the head, before any element that ends it."));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().relations(Relation.Kind.HREFLANG).stream()
                .anyMatch(alternate -> alternate.source() == Source.BODY))
            findings.add(page.url(), "A link with hreflang stands in the body.");
    }
}
