package dev.plumbline.core.checks.performance;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.extract.Markup;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class DomTooLarge extends Check {
    private final Threshold elements = threshold("elements", 3000);
    private final Threshold depth = threshold("depth", 32);

    public DomTooLarge() {
        super(about("dom-too-large", Category.PERFORMANCE, Severity.NOTICE)
                .title("Very large or deeply nested documents")
                .why("Every change of style or layout takes longer, so the page feels sluggish.")
                .fix("Split long lists over pages, and remove wrappers that do nothing."));
    }

    @Override
    public void page(Page page, Findings findings) {
        Markup markup = page.facts().markup();
        if (markup.elements() > elements.value())
            findings.add(
                    page.url(), "It has " + markup.elements() + " elements, without counting inside SVG and code.");
        if (markup.depth() > depth.value()) findings.add(page.url(), "Its elements nest " + markup.depth() + " deep.");
    }
}
