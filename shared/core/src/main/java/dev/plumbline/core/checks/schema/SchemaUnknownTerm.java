package dev.plumbline.core.checks.schema;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.StructuredData;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class SchemaUnknownTerm extends Check {

    public SchemaUnknownTerm() {
        super(about("schema-unknown-term", Category.STRUCTURED_DATA, Severity.WARNING)
                .title("Terms that schema.org does not have")
                .why("Search engines skip a type or a property that they do not know. Letter case counts.")
                .fix("Correct the spelling by schema.org."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (StructuredData.Entity entity : page.facts().structuredData().entities()) {
            if (entity.vocabulary() != StructuredData.Vocabulary.SCHEMA_ORG) continue;
            Stream.concat(entity.types().stream(), entity.properties().keySet().stream())
                    .filter(SchemaUnknownTerm::isUnknown)
                    .forEach(term -> findings.add(page.url(), Words.quote(term) + " is not a schema.org term."));
        }
    }

    /** A colon marks another vocabulary, and actions annotate any property with -input or -output. */
    private static boolean isUnknown(String term) {
        return !term.contains(":")
                && !term.endsWith("-input")
                && !term.endsWith("-output")
                && !term.equals("id")
                && !term.equals("type")
                && !SchemaOrg.has(term);
    }
}
