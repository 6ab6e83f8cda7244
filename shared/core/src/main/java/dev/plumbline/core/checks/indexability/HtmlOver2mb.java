package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Markup;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;

@AutoService(Check.class)
public final class HtmlOver2mb extends Check {

    public HtmlOver2mb() {
        super(about("html-over-2mb", Category.INDEXABILITY, Severity.ERROR)
                .title("Pages longer than Googlebot reads")
                .why("Googlebot stops after 2 MB of HTML, so text, links and tags past that point do not count.")
                .fix("Split the page, or move inline data, styles and scripts into files."));
    }

    @Override
    public void page(Page page, Findings findings) {
        int bytes = page.response().bodyBytes();
        List<String> lost = page.facts().markup().pastIndexLimit();
        if (bytes > Markup.INDEX_LIMIT_BYTES)
            findings.add(
                    page.url(),
                    "The HTML is " + (page.response().truncated() ? "over " : "") + Words.size(bytes) + "."
                            + (lost.isEmpty() ? "" : " Past the limit: " + String.join(", ", lost) + "."));
    }
}
