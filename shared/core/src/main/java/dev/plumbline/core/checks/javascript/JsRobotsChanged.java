package dev.plumbline.core.checks.javascript;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.stage.Rendering;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class JsRobotsChanged extends Check {
    private static final Pattern ERROR_VIEW =
            Pattern.compile("(?i)\\b(404|410|error|not found|no longer|does ?n.t exist)\\b");
    /** An app's view that is this short is an error or a sign-in, in whatever language. */
    private static final int FEW_WORDS = 50;

    public JsRobotsChanged() {
        super(about("js-robots-changed", Category.JAVASCRIPT, Severity.ERROR)
                .title("A script changes noindex or nofollow")
                .why(
                        "Google does not render a page whose HTML says noindex, and crawlers that run no scripts miss a directive that a script adds.")
                .fix("Send the final robots directives in the HTML or in a header.")
                .needs(Needs.RENDERING));
    }

    @Override
    public void page(Page page, Findings findings) {
        Rendering.Version before = page.rendered().raw();
        Rendering.Version after = page.rendered().after();
        boolean errorView = ERROR_VIEW.matcher(after.title() + " " + after.h1()).find()
                || (before.appShell() && after.words() < FEW_WORDS);
        if (before.noindex() != after.noindex() && !(errorView && after.noindex()))
            findings.add(page.url(), describe("noindex", after.noindex()));
        if (before.nofollow() != after.nofollow() && !(errorView && after.nofollow()))
            findings.add(page.url(), describe("nofollow", after.nofollow()));
    }

    private static String describe(String directive, boolean added) {
        return "A script " + (added ? "adds " : "removes ") + directive + ".";
    }
}
