package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Markup;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class EmptyHtml extends Check {
    public EmptyHtml() {
        super(about("empty-html", Category.STATUS, Severity.ERROR)
                .title("Blank pages")
                .why(
                        "The server reports success but sends nothing to read, which is often a template or a script that failed.")
                .fix("Mend what makes the page, or answer 404 if there should be none.")
                .needs(Needs.WHOLE_PAGE));
    }

    @Override
    public void page(Page page, Findings findings) {
        Markup markup = page.facts().markup();
        if (page.response().status() != 200 || page.facts().refresh() != null) return;
        if (page.response().bodyBytes() == 0) findings.add(page.url(), "The response has no bytes.");
        else if (markup.emptyBody() && markup.scripts() == 0)
            findings.add(page.url(), "The body has no text, elements or scripts.");
    }
}
