package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class CanonicalRelative extends Check {
    public CanonicalRelative() {
        super(about("canonical-relative", Category.CANONICAL, Severity.NOTICE)
                .title("Relative canonicals")
                .why("It works, but every copy of the page on another host or protocol then names itself.")
                .fix("Write the full address, with https and the host.")
                .yieldsTo("canonical-invalid"));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Relation canonical : page.facts().relations(Relation.Kind.CANONICAL)) {
            if (!canonical.isAbsolute())
                findings.add(page.url(), "The canonical is " + Words.quote(canonical.href()) + ".");
        }
    }
}
