package dev.plumbline.core.checks.javascript;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.stage.Rendering;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class JsMetadataChanged extends Check {
    /** Such as the "(3)" of unread messages. */
    private static final Pattern COUNTER = Pattern.compile("[(\\[]\\d+\\+?[)\\]]");

    public JsMetadataChanged() {
        super(about("js-metadata-changed", Category.JAVASCRIPT, Severity.NOTICE)
                .title("Titles, descriptions or headings set by a script")
                .why("Crawlers and link previews that run no scripts show the version in the HTML.")
                .fix("Send the final title, description and h1 from the server.")
                .needs(Needs.RENDERING)
                .yieldsTo("js-app-shell", "js-content-only-rendered"));
    }

    @Override
    public void page(Page page, Findings findings) {
        Rendering.Version before = page.rendered().raw();
        Rendering.Version after = page.rendered().after();
        compare("title", before.title(), after.title(), page, findings);
        compare("description", before.description(), after.description(), page, findings);
        // A headline that changes is often one that rotates.
        if (before.h1() == null) compare("h1", null, after.h1(), page, findings);
    }

    private static void compare(
            String what, @Nullable String before, @Nullable String after, Page page, Findings findings) {
        if (after == null) return;
        if (before == null)
            findings.add(page.url(), "Only the rendered page has the " + what + " " + Words.quote(after) + ".");
        else if (!steady(before).equals(steady(after)))
            findings.add(
                    page.url(),
                    "A script changes the " + what + " from " + Words.quote(before) + " to " + Words.quote(after)
                            + ".");
    }

    private static String steady(String text) {
        return COUNTER.matcher(text).replaceAll("").replaceAll("\\s+", " ").strip();
    }
}
