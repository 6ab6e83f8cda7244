package dev.plumbline.core.checks.schema;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.StructuredData;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;

@AutoService(Check.class)
public final class SchemaBreadcrumbInvalid extends Check {

    public SchemaBreadcrumbInvalid() {
        super(about("schema-breadcrumb-invalid", Category.STRUCTURED_DATA, Severity.WARNING)
                .title("Incomplete breadcrumbs")
                .why("Search engines show no breadcrumb trail for the page.")
                .fix("Give each item a position and a name, and each but the last its address in item."));
    }

    @Override
    public void page(Page page, Findings findings) {
        StructuredData data = page.facts().structuredData();
        if (data.entities().isEmpty() || data.partial()) return;
        Graph graph = new Graph(data);
        for (StructuredData.Entity list : data.entities()) {
            if (!list.types().contains("BreadcrumbList")) continue;
            List<StructuredData.Entity> items = graph.children(list, "itemListElement");
            String last = String.valueOf(items.size());
            for (int index = 0; index < items.size(); index++) {
                StructuredData.Entity item = items.get(index);
                String subject = "Breadcrumb " + (index + 1) + " has no ";
                if (!graph.has(item, "position")) findings.add(page.url(), subject + "position.");
                if (!graph.has(item, "name")
                        && graph.children(item, "item").stream().noneMatch(target -> graph.has(target, "name")))
                    findings.add(page.url(), subject + "name.");
                if (!graph.has(item, "item") && index < items.size() - 1 && !last.equals(item.text("position")))
                    findings.add(page.url(), subject + "address.");
            }
        }
    }
}
