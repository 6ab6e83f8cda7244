package dev.plumbline.core.analysis;

import dev.plumbline.core.checks.Category;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.url.Url;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The score: each issue takes away a part of what is left, by its severity and the share of pages that it affects. */
public final class Score {
    /** The part of its weight that an issue costs however few pages it affects. */
    public static final double FLOOR = 0.15;

    private Score() {}

    /** What an issue on every page takes away. */
    public static double weight(Severity severity) {
        return switch (severity) {
            case ERROR -> 0.40;
            case WARNING -> 0.12;
            case NOTICE -> 0.02;
        };
    }

    static int of(List<Issue> issues, int pages) {
        double left = 100;
        for (Issue issue : issues) {
            if (issue.scored()) left *= 1 - cost(issue, pages);
        }
        return (int) left;
    }

    static Map<String, Integer> byCategory(List<Issue> issues, int pages, Set<Category> categories) {
        Map<String, Integer> scores = new LinkedHashMap<>();
        for (Category category : categories) {
            String name = category.toString();
            scores.put(
                    name,
                    of(
                            issues.stream()
                                    .filter(issue -> issue.category().equals(name))
                                    .toList(),
                            pages));
        }
        return scores;
    }

    /** With mixed severities, each is costed over the pages that have it or worse, and the dearest counts. */
    private static double cost(Issue issue, int pages) {
        double cost = 0;
        for (Severity severity : Severity.values()) {
            List<Occurrence> asBad = issue.occurrences().stream()
                    .filter(occurrence -> occurrence.severity().compareTo(severity) >= 0)
                    .toList();
            if (asBad.isEmpty()) continue;
            long affected = asBad.size() == issue.count() ? issue.pagesAffected() : pagesOf(asBad);
            cost = Math.max(cost, weight(severity) * (FLOOR + (1 - FLOOR) * Math.min(1, (double) affected / pages)));
        }
        return cost;
    }

    private static long pagesOf(List<Occurrence> occurrences) {
        return occurrences.stream()
                .flatMap(one -> one.sources().isEmpty()
                        ? Stream.of(one.url())
                        : one.sources().stream().map(Url::toString))
                .distinct()
                .count();
    }
}
