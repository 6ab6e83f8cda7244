package dev.plumbline.core.checks.schema;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class JsonldSyntax extends Check {

    public JsonldSyntax() {
        super(about("jsonld-syntax", Category.STRUCTURED_DATA, Severity.ERROR)
                .title("JSON-LD that cannot be parsed")
                .why("Search engines discard the whole block, and with it any rich result.")
                .fix("Produce the block with a JSON library, so that quotes and commas are right.")
                .needs(Needs.WHOLE_PAGE));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.facts().structuredData().syntaxErrors().forEach(error -> findings.add(page.url(), error));
    }
}
