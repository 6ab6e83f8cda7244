package dev.plumbline.core.checks.javascript;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class JsErrors extends Check {

    public JsErrors() {
        super(about("js-errors", Category.JAVASCRIPT, Severity.NOTICE)
                .title("Errors while the page renders")
                .why("A script that fails can leave the page without content, for visitors and for Google.")
                .fix("Open the page with the browser's console, and mend the error or the failing request.")
                .needs(Needs.RENDERING));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.rendered().errors().forEach(error -> findings.add(page.url(), error));
    }
}
