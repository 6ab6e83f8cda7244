package dev.plumbline.core.checks.performance;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Markup;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class HtmlHeavy extends Check {
    private final Threshold bytes = threshold("bytes", 500_000);

    public HtmlHeavy() {
        super(about("html-heavy", Category.PERFORMANCE, Severity.NOTICE)
                .title("Very large HTML")
                .why(
                        "A phone needs long to fetch and parse it, and it is on the way to the size at which Googlebot stops reading.")
                .fix("Move inline data, styles and images into files, or split the page.")
                .yieldsTo("html-over-2mb"));
    }

    @Override
    public void page(Page page, Findings findings) {
        Response response = page.response();
        if (response.bodyBytes() > bytes.value() && response.bodyBytes() <= Markup.INDEX_LIMIT_BYTES) {
            findings.add(
                    page.url(),
                    "The HTML is " + Words.size(response.bodyBytes()) + ", and " + Words.size(response.wireBytes())
                            + " as sent.");
        }
    }
}
