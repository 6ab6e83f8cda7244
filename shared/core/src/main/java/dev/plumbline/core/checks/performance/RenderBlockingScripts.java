package dev.plumbline.core.checks.performance;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Load;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;

@AutoService(Check.class)
public final class RenderBlockingScripts extends Check {
    private final Threshold scripts = threshold("scripts", 3);

    public RenderBlockingScripts() {
        super(about("render-blocking-scripts", Category.PERFORMANCE, Severity.NOTICE)
                .title("Scripts that hold up the first paint")
                .why("The browser shows nothing until each of them has been fetched and run.")
                .fix("Add defer to the script elements, or async where their order does not matter."));
    }

    @Override
    public void page(Page page, Findings findings) {
        List<Load> blocking = page.facts().loads().stream()
                .filter(load -> load.blocking() && !load.legacyOnly())
                .toList();
        if (blocking.isEmpty() || blocking.size() < scripts.value()) return;
        findings.add(
                page.url(),
                "The head has " + Words.count(blocking.size(), "script") + " with neither async nor defer, from "
                        + blocking.getFirst().url() + " on.");
    }
}
