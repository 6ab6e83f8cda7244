package dev.plumbline.core.checks.html;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class ViewportBlocksZoom extends Check {
    private static final Pattern NO_ZOOM =
            Pattern.compile("(?i)user-scalable\\s*=\\s*(no|0)\\b|maximum-scale\\s*=\\s*([01](?!\\d)|\\.)");

    public ViewportBlocksZoom() {
        super(about("viewport-blocks-zoom", Category.HTML, Severity.NOTICE)
                .title("Pages that cannot be zoomed")
                .why("People with poor sight cannot enlarge the text.")
                .fix("Remove user-scalable and maximum-scale from the viewport."));
    }

    @Override
    public void page(Page page, Findings findings) {
        String viewport = page.facts().metadata().viewport();
        if (viewport != null && NO_ZOOM.matcher(viewport).find())
            findings.add(page.url(), "The viewport is " + Words.quote(viewport) + ".");
    }
}
