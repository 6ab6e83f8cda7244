package dev.plumbline.core.checks.content;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Duplicates;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

@AutoService(Check.class)
public final class ContentNearDuplicate extends Check {
    private final Threshold similarity = threshold("similarity", 0.9);
    private final Threshold words = threshold("words", 100);
    private final Duplicates duplicates = new Duplicates();

    public ContentNearDuplicate() {
        super(about("content-near-duplicate", Category.CONTENT, Severity.WARNING)
                .title("Pages with nearly the same content")
                .why("Search engines may treat them as copies, and show only one.")
                .fix("Merge the pages, name one as the canonical, or give each something of its own.")
                .yieldsTo("soft-404"));
    }

    @Override
    public void page(Page page, Findings findings) {
        duplicates.note(page);
    }

    @Override
    public void site(Site site, Findings findings) {
        // Exact copies have a check of their own, so one stands for them all.
        Set<Long> seen = new HashSet<>();
        List<Address> pages = Duplicates.candidates(site).stream()
                .filter(page -> page.summary().mainWords() >= words.value()
                        && !page.isTruncated()
                        && seen.add(page.summary().mainHash()))
                .toList();
        for (List<Address> cluster : NearDuplicates.clusters(pages, similarity.value())) {
            String evidence = cluster.size() + " pages share about " + Math.round(100 * similarity.value())
                    + "% or more of their main text with " + cluster.getFirst() + ", that one included.";
            if (duplicates.competes(cluster)) cluster.forEach(page -> findings.add(page.url(), evidence));
        }
    }
}
