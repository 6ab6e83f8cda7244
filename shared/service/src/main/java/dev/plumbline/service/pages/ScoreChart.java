package dev.plumbline.service.pages;

import dev.plumbline.service.audit.AuditRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Places a project's scores in an SVG of any size, by percentages. */
public final class ScoreChart {
    private ScoreChart() {}

    public record Point(String x, String y, String label) {}

    /** Oldest first. */
    public static List<Point> points(List<AuditRecord> newestFirst) {
        List<Map.Entry<Instant, Integer>> scores = new ArrayList<>();
        for (AuditRecord audit : newestFirst.reversed()) {
            if (audit.result() != null && audit.result().score() != null)
                scores.add(Map.entry(audit.createdAt(), audit.result().score()));
        }
        return IntStream.range(0, scores.size())
                .mapToObj(i -> new Point(
                        percent(10 + 88.0 * i / Math.max(1, scores.size() - 1)),
                        y(scores.get(i).getValue()),
                        scores.get(i).getValue() + " on "
                                + Words.moment(scores.get(i).getKey())))
                .toList();
    }

    public static String y(int score) {
        return percent(98 - 0.88 * score);
    }

    private static String percent(double value) {
        return String.format(Locale.ROOT, "%.1f%%", value);
    }
}
