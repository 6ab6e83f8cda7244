package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Source;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class RobotsMetaOutsideHead extends Check {

    public RobotsMetaOutsideHead() {
        super(about("robots-meta-outside-head", Category.INDEXABILITY, Severity.NOTICE)
                .title("Robots meta elements in the body")
                .why("Google obeys the element there, but other crawlers may read the head alone.")
                .fix("Move the element into the head.")
                .yieldsTo("head-closed-early"));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.facts().robots().all().stream()
                .filter(directive -> directive.source() == Source.BODY)
                .findFirst()
                .ifPresent(directive -> findings.add(page.url(), "In the body, " + directive.describe() + "."));
    }
}
