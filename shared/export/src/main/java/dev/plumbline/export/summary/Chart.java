package dev.plumbline.export.summary;

import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A bar chart. */
public record Chart(String title, List<Bar> bars) {
    private static final int DEEPEST_SHOWN = 6;

    public record Bar(String label, int count, Tone tone) {}

    /** Every address of the site, by what it answered. */
    public static Chart ofStatus(Report report) {
        Map<String, List<PageRow>> byAnswer = report.pages().stream()
                .collect(Collectors.groupingBy(Chart::answer, TreeMap::new, Collectors.toList()));
        List<Bar> bars = new ArrayList<>();
        byAnswer.forEach((label, pages) ->
                bars.add(new Bar(label, pages.size(), Tone.of(pages.getFirst().outcome()))));
        return new Chart("Addresses by status", bars);
    }

    private static String answer(PageRow page) {
        return switch (page.outcome()) {
            case HTML -> "2xx page";
            case OTHER -> "Other file";
            case REDIRECT -> "3xx redirect";
            case ERROR -> page.status() != null && page.status() >= 500 ? "5xx error" : "4xx error";
            case FAILED -> "No answer";
            case BLOCKED -> "Blocked";
        };
    }

    /** The pages that were read, by the fewest clicks from the start. */
    public static Chart ofDepth(Report report) {
        int unlinked = DEEPEST_SHOWN + 1;
        int[] counts = new int[unlinked + 1];
        for (PageRow page : report.pages()) {
            if (page.outcome() == PageRow.Outcome.HTML) {
                counts[page.depth() == null ? unlinked : Math.min(page.depth(), DEEPEST_SHOWN)]++;
            }
        }
        List<Bar> bars = new ArrayList<>();
        for (int depth = 0; depth < unlinked; depth++) {
            if (counts[depth] > 0) {
                bars.add(new Bar(
                        clicks(depth) + (depth == DEEPEST_SHOWN ? " or more" : ""), counts[depth], Tone.NOTICE));
            }
        }
        if (counts[unlinked] > 0) {
            bars.add(new Bar("No link found", counts[unlinked], Tone.WARNING));
        }
        return new Chart("Pages by depth", bars);
    }

    static String clicks(int depth) {
        return depth == 0 ? "Start" : Words.count(depth, "click");
    }

    /** A bar's length, in percent of the longest; never so short that it cannot be seen. */
    public int length(Bar bar) {
        return Math.max(
                1, 100 * bar.count / bars.stream().mapToInt(Bar::count).max().orElse(1));
    }
}
