package dev.plumbline.core.checks.schema;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.StructuredData;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class SchemaContextOrTypeMissing extends Check {

    public SchemaContextOrTypeMissing() {
        super(about("schema-context-or-type-missing", Category.STRUCTURED_DATA, Severity.WARNING)
                .title("JSON-LD without a context or a type")
                .why("Search engines cannot tell what the data describes, and ignore it.")
                .fix("Add \"@context\": \"https://schema.org\" and an \"@type\"."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (StructuredData.Entity entity : page.facts().structuredData().entities()) {
            if (entity.parent() >= 0
                    || (entity.properties().isEmpty() && entity.types().isEmpty())) continue;
            if (entity.vocabulary() == StructuredData.Vocabulary.NONE)
                findings.add(page.url(), "A top-level object has no @context.");
            else if (entity.types().isEmpty() && entity.id() == null)
                findings.add(page.url(), "A top-level object has no @type.");
        }
    }
}
