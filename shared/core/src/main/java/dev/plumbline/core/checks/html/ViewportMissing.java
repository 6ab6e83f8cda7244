package dev.plumbline.core.checks.html;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class ViewportMissing extends Check {
    private static final Pattern FIXED_WIDTH = Pattern.compile("(?i)(?<![\\w-])width\\s*=\\s*\\d");

    public ViewportMissing() {
        super(about("viewport-missing", Category.HTML, Severity.WARNING)
                .title("Pages that do not fit a phone")
                .why("Phones show the page shrunk, and Google indexes the version that a phone gets.")
                .fix("Add <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">.")
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        String viewport = page.facts().metadata().viewport();
        if (page.facts().metadata().mobileAlternate() || Forwarders.is(page)) return;
        if (viewport == null || viewport.isBlank()) findings.add(page.url(), "There is no viewport meta element.");
        else if (FIXED_WIDTH.matcher(viewport).find())
            findings.add(page.url(), "The viewport has a fixed width: " + Words.quote(viewport) + ".");
    }
}
