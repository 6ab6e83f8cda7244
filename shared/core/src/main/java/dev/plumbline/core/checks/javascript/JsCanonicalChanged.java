package dev.plumbline.core.checks.javascript;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class JsCanonicalChanged extends Check {

    public JsCanonicalChanged() {
        super(about("js-canonical-changed", Category.JAVASCRIPT, Severity.ERROR)
                .title("A script changes the canonical")
                .why("Search engines see two different canonicals, and may follow either or neither.")
                .fix("Send the right canonical in the HTML, and leave it alone in scripts.")
                .needs(Needs.RENDERING));
    }

    @Override
    public void page(Page page, Findings findings) {
        Url before = page.rendered().raw().canonical();
        Url after = page.rendered().after().canonical();
        if (after == null) return;
        if (before == null)
            findings.add(page.url(), "Only the rendered page names a canonical, " + after + ".")
                    .severity(Severity.NOTICE);
        else if (!Canonicals.same(before, after))
            findings.add(page.url(), "The HTML names " + before + ", and the rendered page " + after + ".");
    }
}
