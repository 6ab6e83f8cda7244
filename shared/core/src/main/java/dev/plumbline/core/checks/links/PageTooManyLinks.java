package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.PageSummary;
import java.util.regex.Pattern;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class PageTooManyLinks extends Check {
    private static final Pattern INDEX_PAGE = Pattern.compile(
            "(?i)\\b(?:index|site ?map|table of contents|contents|archives?|directory|glossary|a[-–]z|all \\w+)\\b");

    private final Threshold links = threshold("links", 1000);

    public PageTooManyLinks() {
        super(about("page-too-many-links", Category.LINKS, Severity.NOTICE)
                .title("Pages with a very large number of links")
                .why("Each link then counts for very little, and the page is hard to use.")
                .fix("Split the page, or trim the menu that repeats on it."));
    }

    @Override
    public void page(Page page, Findings findings) {
        int targets = page.facts().links().size();
        if (targets <= links.value()) return;
        PageSummary summary = page.address().summary();
        boolean isIndex = Stream.of(summary.title(), summary.h1())
                .anyMatch(name -> name != null && INDEX_PAGE.matcher(name).find());
        if (!isIndex) findings.add(page.url(), "It links to " + targets + " different addresses.");
    }
}
