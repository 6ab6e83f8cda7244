package dev.plumbline.core.checks.html;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Markup;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class HeadClosedEarly extends Check {

    public HeadClosedEarly() {
        super(about("head-closed-early", Category.HTML, Severity.WARNING)
                .title("Heads that end before their metadata")
                .why(
                        "The tags after the stray element land in the body, where search engines ignore a canonical or an hreflang.")
                .fix("Move the element into the body, or after the last tag of the head."));
    }

    @Override
    public void page(Page page, Findings findings) {
        Markup.EarlyHeadEnd end = page.facts().markup().earlyHeadEnd();
        if (end != null)
            findings.add(
                    page.url(), end.culprit() + " ends the head, and pushes " + end.displaced() + " into the body.");
    }
}
