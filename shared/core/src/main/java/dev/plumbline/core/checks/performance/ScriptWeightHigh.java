package dev.plumbline.core.checks.performance;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Load;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class ScriptWeightHigh extends Check {
    private final Threshold bytes = threshold("bytes", 1_000_000);

    /** Most pages of a site load the same files. */
    private final Map<Set<Address>, List<Url>> pagesByFiles = new LinkedHashMap<>();

    public ScriptWeightHigh() {
        super(about("script-weight-high", Category.PERFORMANCE, Severity.NOTICE)
                .title("Heavy scripts and styles")
                .why("A phone has to download and run all of it before the page responds well.")
                .fix("Remove what the page does not use, and load the rest when it is needed.")
                .needs(Needs.OWN_SERVER));
    }

    @Override
    public void page(Page page, Findings findings) {
        Set<Address> files = new LinkedHashSet<>();
        for (Load load : page.facts().loads()) {
            if (load.isCode() && !load.legacyOnly()) files.add(page.site().asset(load.url()));
        }
        pagesByFiles.computeIfAbsent(files, _ -> new ArrayList<>()).add(page.url());
    }

    @Override
    public void site(Site site, Findings findings) {
        pagesByFiles.forEach((files, pages) -> {
            List<Address> found = files.stream()
                    .map(Address::end)
                    .distinct()
                    .filter(Address::isSuccess)
                    .toList();
            long measured = weight(found.stream().filter(file -> !file.headOnly()));
            if (measured > bytes.value()) {
                Address largest = Collections.max(found, Comparator.comparingLong(Address::wireBytes));
                String evidence = "Its scripts and styles transfer at least " + Words.size(measured)
                        + "; the largest is " + largest + ".";
                pages.forEach(page -> findings.add(page, evidence));
            } else if (weight(found.stream()) > bytes.value()) {
                pages.forEach(page ->
                        findings.notChecked(page, "The size of a page's files is known only from HEAD requests"));
            }
        });
    }

    private static long weight(Stream<Address> files) {
        return files.mapToLong(file -> Math.max(0, file.wireBytes())).sum();
    }
}
