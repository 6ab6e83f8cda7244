package dev.plumbline.core.checks.javascript;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.stage.Rendering;

@AutoService(Check.class)
public final class JsAppShell extends Check {

    public JsAppShell() {
        super(about("js-app-shell", Category.JAVASCRIPT, Severity.WARNING)
                .title("Pages that are empty without JavaScript")
                .why("Most AI crawlers run no scripts, and see nothing here. Google renders the page, but later.")
                .fix("Render the content on the server, or at build time.")
                .yieldsTo("js-content-only-rendered"));
    }

    @Override
    public void page(Page page, Findings findings) {
        Rendering rendering = page.rendering();
        Rendering.Version rendered = rendering == null ? null : rendering.rendered();
        if (rendering != null && rendered != null && !page.facts().isAppShell()) {
            if (rendering.raw().appShell()
                    && rendered.words() > 2 * rendering.raw().words())
                findings.add(page.url(), "The HTML has hardly any text; scripts add it.");
        } else if (page.facts().isAppShell())
            findings.add(
                    page.url(),
                    "The HTML has hardly any text, and an empty "
                            + page.facts().markup().emptyMount() + " for a script to fill.");
    }
}
