package dev.plumbline.core.checks.content;

import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class UrlVariantDuplicate extends Check {
    private static final Pattern ENDING = Pattern.compile("/(?:(?:index|default)\\.(?:html?|php|aspx?))?$");

    public UrlVariantDuplicate() {
        super(about("url-variant-duplicate", Category.CONTENT, Severity.WARNING)
                .title("One page under several spellings of its address")
                .why("Search engines see copies, and links to the page are split between them.")
                .fix("Link to one spelling, and redirect the others to it or name it as their canonical."));
    }

    @Override
    public void site(Site site, Findings findings) {
        Map<List<Object>, List<Address>> groups = new LinkedHashMap<>();
        for (Address page : site.indexablePages()) {
            if (!page.isAppShell())
                groups.computeIfAbsent(
                                List.of(
                                        page.summary().mainHash(),
                                        String.valueOf(page.summary().title()),
                                        plainest(page.url())),
                                _ -> new ArrayList<>(1))
                        .add(page);
        }
        for (List<Address> group : groups.values()) {
            if (group.size() < 2) continue;
            String evidence = group.stream()
                    .limit(5)
                    .map(page -> page.url().pathAndQuery())
                    .collect(joining(" and ", "", " give the same page, with no canonical in common."));
            group.forEach(page -> findings.add(page.url(), evidence));
        }
    }

    private static String plainest(Url url) {
        String query = url.query() == null
                ? ""
                : Stream.of(url.query().split("&")).sorted().collect(joining("&"));
        return url.origin()
                + ENDING.matcher(url.path().toLowerCase(Locale.ROOT)).replaceFirst("") + "?" + query;
    }
}
