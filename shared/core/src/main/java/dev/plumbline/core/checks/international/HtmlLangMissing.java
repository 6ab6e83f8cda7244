package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class HtmlLangMissing extends Check {

    public HtmlLangMissing() {
        super(about("html-lang-missing", Category.INTERNATIONAL, Severity.WARNING)
                .title("Pages that do not state their language")
                .why(
                        "Screen readers may read the page with the wrong voice, and browsers may offer the wrong translation.")
                .fix("Add lang to the html element, as in <html lang=\"en\">.")
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        String lang = page.facts().metadata().lang();
        if ((lang == null || lang.isBlank()) && !Forwarders.is(page))
            findings.add(page.url(), "The html element has no lang.");
    }
}
