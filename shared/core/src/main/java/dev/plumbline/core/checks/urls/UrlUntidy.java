package dev.plumbline.core.checks.urls;

import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class UrlUntidy extends Check {
    private static final Pattern ESCAPE = Pattern.compile("%[0-9a-fA-F]{2}");

    /** Ids mix letters with digits, and a locale has its own spelling. */
    private static final Pattern ID_OR_LOCALE =
            Pattern.compile("[a-z]{2}[_-][A-Z][A-Za-z]{1,3}|[^.]*\\d[^.]*(\\.\\w+)?");

    public UrlUntidy() {
        super(about("url-untidy", Category.URLS, Severity.NOTICE)
                .title("Untidy addresses")
                .why("Spaces, doubled slashes, capitals and underscores invite mistyped links and duplicates.")
                .fix("Use lower case and hyphens in new addresses. Renaming a live one is not worth the risk.")
                .onIndexablePages()
                .unscored());
    }

    @Override
    public void page(Page page, Findings findings) {
        String path = page.url().path();
        String words = Stream.of(ESCAPE.matcher(path).replaceAll("").split("/"))
                .filter(segment -> !ID_OR_LOCALE.matcher(segment).matches())
                .collect(joining("/"));
        if (path.contains("%20")) findings.add(page.url(), "The path has a space.");
        if (path.contains("//")) findings.add(page.url(), "The path has a doubled slash.");
        if (!words.equals(words.toLowerCase(Locale.ROOT))) findings.add(page.url(), "The path has capitals.");
        if (words.contains("_")) findings.add(page.url(), "The path has underscores.");
    }
}
