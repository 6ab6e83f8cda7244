package dev.plumbline.core.checks.javascript;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.stage.Rendering;

@AutoService(Check.class)
public final class JsContentOnlyRendered extends Check {
    private final Threshold words = threshold("words", 100);
    private final Threshold share = threshold("share", 0.6);

    public JsContentOnlyRendered() {
        super(about("js-content-only-rendered", Category.JAVASCRIPT, Severity.WARNING)
                .title("Content that only scripts add")
                .why("Most AI crawlers run no scripts, so they never read this text. Google does, but later.")
                .fix("Render the content on the server, or at build time.")
                .needs(Needs.RENDERING));
    }

    @Override
    public void page(Page page, Findings findings) {
        Rendering rendering = page.rendered();
        int before = rendering.raw().words();
        int after = rendering.after().words();
        if (after - before >= words.value() && before < share.value() * after)
            findings.add(
                    page.url(), "The HTML has " + before + " of the " + after + " words that the rendered page has.");
    }
}
