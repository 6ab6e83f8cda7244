package dev.plumbline.core.checks.urls;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Series;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

@AutoService(Check.class)
public final class UrlCrawlTrap extends Check {
    private static final int REPEATS = 3;
    private final Threshold variants = threshold("variants", 50);

    public UrlCrawlTrap() {
        super(
                about("url-crawl-trap", Category.URLS, Severity.WARNING)
                        .title("Addresses without end")
                        .why(
                                "Crawlers spend their visits on endless variants, and reach the real pages later or never.")
                        .fix(
                                "Mend the relative link that nests the path, or give the variants a canonical and close them in robots.txt."));
    }

    @Override
    public void site(Site site, Findings findings) {
        Map<String, List<Address>> byPath = new LinkedHashMap<>();
        Set<String> repeated = new HashSet<>();
        for (Address page : site.pages()) {
            Url url = page.url();
            repeatedSegment(url)
                    .filter(repeated::add)
                    .ifPresent(segment -> findings.add(url, "The path repeats " + Words.quote(segment) + ".")
                            .withReferrers());
            if (url.query() != null && page.isIndexable())
                byPath.computeIfAbsent(url.path(), _ -> new ArrayList<>()).add(page);
        }
        byPath.forEach((path, pages) -> {
            // A catalogue's or a listing's variants are pages in their own right, each with its own title or number.
            long distinct = pages.stream()
                    .map(page -> page.summary().title() + "#" + Series.number(page.url()))
                    .distinct()
                    .count();
            if (pages.size() >= variants.value() && distinct * 2 <= pages.size())
                findings.add(
                        pages.getFirst().url().at(path),
                        "It has " + pages.size() + " indexable variants with few titles between them, such as "
                                + pages.getLast() + ".");
        });
    }

    private static Optional<String> repeatedSegment(Url url) {
        Map<String, Integer> counts = new HashMap<>();
        for (String segment : url.path().split("/", -1)) {
            if (!segment.chars().allMatch(Character::isDigit) && counts.merge(segment, 1, Integer::sum) == REPEATS)
                return Optional.of(segment);
        }
        return Optional.empty();
    }
}
