package dev.plumbline.core.checks.sitemaps;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.visit.Visit;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class SitemapLastmodUnreliable extends Check {
    private static final Duration CLOCK_TOLERANCE = Duration.ofHours(24);

    /** W3C datetime: a year, and as much of the rest as the writer knows. */
    private static final DateTimeFormatter W3C = new DateTimeFormatterBuilder()
            .appendValue(ChronoField.YEAR, 4)
            .appendPattern("[-MM[-dd['T'HH:mm[:ss")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .optionalEnd()
            .appendPattern("]][XXX][XX]]]")
            .parseDefaulting(ChronoField.MONTH_OF_YEAR, 1)
            .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private final Threshold entries = threshold("entries", 20);
    private final Threshold share = threshold("share", 0.9);

    public SitemapLastmodUnreliable() {
        super(about("sitemap-lastmod-unreliable", Category.SITEMAPS, Severity.NOTICE)
                .title("Sitemap dates that cannot be trusted")
                .why(
                        "Search engines use lastmod only while it proves true. One date throughout is right only on a new or newly moved site.")
                .fix("Write when each page's content last changed, as in 2026-03-14, or leave lastmod out.")
                .evenWithoutPages());
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        SitemapFile file = Sitemaps.in(visit);
        if (file == null || file.format() == SitemapFile.Format.FEED) return;
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (SitemapFile.Listed entry : file.entries()) {
            if (entry.lastModified() != null) counts.merge(entry.lastModified().strip(), 1, Integer::sum);
        }
        int all = file.entries().size();
        int faults = 0;
        for (Map.Entry<String, Integer> date : counts.entrySet()) {
            String fault = fault(date.getKey(), visit.at());
            if (fault == null
                    && file.format() != SitemapFile.Format.INDEX
                    && all >= entries.value()
                    && date.getValue() >= share.value() * all) {
                fault = "stands on " + date.getValue() + " of " + all + " entries";
            }
            if (fault == null) continue;
            findings.add(visit.url(), "The lastmod " + Words.quote(date.getKey()) + " " + fault + ".");
            if (++faults == 3) break;
        }
    }

    private static @Nullable String fault(String date, Instant readAt) {
        try {
            return W3C.parse(date, Instant::from).isAfter(readAt.plus(CLOCK_TOLERANCE)) ? "is in the future" : null;
        } catch (DateTimeParseException malformed) {
            return "is not a W3C date";
        }
    }
}
