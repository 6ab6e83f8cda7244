package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.RobotsDirective;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class UnavailableAfterPassed extends Check {
    private static final Pattern ISO_DAY = Pattern.compile("\\d{4}-\\d{2}-\\d{2}");
    private static final Pattern WORDED_DAY =
            Pattern.compile("(?i)(\\d{1,2})[ -]([a-z]{3})[a-z]*[ -](\\d{4}|\\d{2})\\b");
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

    public UnavailableAfterPassed() {
        super(about("unavailable-after-passed", Category.INDEXABILITY, Severity.WARNING)
                .title("Pages past their unavailable_after date")
                .why("Google has dropped the page, yet the site still leads visitors and crawlers to it.")
                .fix("Remove or extend the date, or retire the page together with its links."));
    }

    @Override
    public void page(Page page, Findings findings) {
        RobotsDirective directive =
                page.facts().robots().forSearch("unavailable_after").orElse(null);
        if (directive == null || directive.value() == null) return;
        // A whole day's grace makes the time and its zone irrelevant.
        String yesterday = LocalDate.ofInstant(page.site().crawl().startedAt(), ZoneOffset.UTC)
                .minusDays(1)
                .toString();
        if (isoDay(directive.value())
                .filter(day -> day.compareTo(yesterday) < 0)
                .isPresent()) findings.add(page.url(), directive.describe() + ".");
    }

    private static Optional<String> isoDay(String date) {
        Matcher iso = ISO_DAY.matcher(date);
        if (iso.find()) return Optional.of(iso.group());
        Matcher worded = WORDED_DAY.matcher(date);
        int month = worded.find() ? MONTHS.indexOf(worded.group(2).toLowerCase(Locale.ROOT)) + 1 : 0;
        if (month == 0) return Optional.empty();
        return Optional.of(String.format(
                Locale.ROOT,
                "%s%s-%02d-%02d",
                worded.group(3).length() == 2 ? "20" : "",
                worded.group(3),
                month,
                Integer.parseInt(worded.group(1))));
    }
}
