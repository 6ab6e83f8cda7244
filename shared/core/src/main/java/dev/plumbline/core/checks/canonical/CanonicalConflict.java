package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.stream.Collectors;

@AutoService(Check.class)
public final class CanonicalConflict extends Check {
    public CanonicalConflict() {
        super(about("canonical-conflict", Category.CANONICAL, Severity.ERROR)
                .title("Pages with conflicting canonicals")
                .why("When a page names different canonicals, search engines disregard them all.")
                .fix("Keep one. Often a theme and a plug-in each add their own."));
    }

    @Override
    public void page(Page page, Findings findings) {
        List<Url> targets = Canonicals.targets(page.facts());
        if (targets.size() < 2) return;
        findings.add(
                page.url(), targets.stream().map(Url::toString).collect(Collectors.joining(" and ", "It names ", ".")));
    }
}
