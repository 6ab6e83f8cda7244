package dev.plumbline.core.checks.schema;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.StructuredData;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class SchemaRequiredMissing extends Check {
    /** A bar separates properties of which any one will do. */
    private static final List<List<String>> REQUIRED = List.of(
            List.of("Product", "name", "offers|review|aggregateRating|hasVariant"),
            List.of("Event", "name", "startDate", "location"),
            List.of("Recipe", "name", "image"),
            List.of(
                    "JobPosting",
                    "title",
                    "description",
                    "datePosted",
                    "hiringOrganization",
                    "jobLocation|applicantLocationRequirements"),
            List.of("VideoObject", "name", "thumbnailUrl", "uploadDate"),
            List.of("Review", "author", "reviewRating", "itemReviewed"),
            List.of("LocalBusiness", "name", "address"));

    public SchemaRequiredMissing() {
        super(about("schema-required-missing", Category.STRUCTURED_DATA, Severity.WARNING)
                .title("Structured data that lacks a required property")
                .why("The page cannot get the rich result for its type.")
                .fix("Add the property, as Google's guide to that type describes."));
    }

    @Override
    public void page(Page page, Findings findings) {
        StructuredData data = page.facts().structuredData();
        if (data.partial()) findings.notChecked(page.url(), "There is more JSON-LD than we read");
        if (data.entities().isEmpty() || data.partial()) return;
        Graph graph = new Graph(data);
        for (StructuredData.Entity entity : data.entities()) {
            // A nested object is only mentioned, and claims no rich result of its own.
            if (entity.parent() >= 0 && !"mainEntity".equals(entity.property())) continue;
            for (List<String> rule : REQUIRED) {
                if (!SchemaOrg.isA(entity, rule.getFirst())) continue;
                List<String> missing = rule.stream()
                        .skip(1)
                        .filter(choices ->
                                Stream.of(choices.split("\\|")).noneMatch(property -> graph.has(entity, property))
                                        && !isImplied(choices, entity))
                        .toList();
                if (!missing.isEmpty())
                    findings.add(
                            page.url(),
                            "A " + rule.getFirst() + " lacks "
                                    + String.join(", ", missing).replace("|", " or ") + ".");
            }
        }
    }

    /** A review with an id may be attached to its subject from the other side. */
    private static boolean isImplied(String property, StructuredData.Entity entity) {
        return property.equals("itemReviewed") && entity.id() != null;
    }
}
