package dev.plumbline.core.checks.canonical;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.extract.Source;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;

@AutoService(Check.class)
public final class CanonicalOutsideHead extends Check {
    public CanonicalOutsideHead() {
        super(
                about("canonical-outside-head", Category.CANONICAL, Severity.ERROR)
                        .title("Canonicals outside the head")
                        .why("Search engines accept a canonical only in the head or in a Link header.")
                        .fix(
                                "Move it into the head, above anything that ends the head early. If the framework streams metadata, turn that off for crawlers."));
    }

    @Override
    public void page(Page page, Findings findings) {
        List<Relation> canonicals = page.facts().relations(Relation.Kind.CANONICAL);
        if (canonicals.isEmpty() || canonicals.stream().anyMatch(canonical -> canonical.source() != Source.BODY))
            return;
        String agent = requireNonNullElse(page.site().settings().conduct().userAgent(), "PlumblineBot");
        findings.add(page.url(), "In the HTML sent to " + agent + ", the canonical lands in the body.");
    }
}
