package dev.plumbline.export.diff;

import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.Severity;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** One check's finding at one address. */
public record Finding(String id, String title, Severity severity, String url, String evidence) {
    static Finding of(Issue issue, Occurrence occurrence) {
        return new Finding(issue.id(), issue.title(), occurrence.severity(), occurrence.url(), occurrence.evidence());
    }

    /** Grouped by check, in the order given. */
    public static List<List<Finding>> byCheck(List<Finding> findings) {
        return List.copyOf(findings.stream()
                .collect(Collectors.groupingBy(Finding::id, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** The highest severity among some findings. */
    public static Severity worst(List<Finding> findings) {
        return findings.stream()
                .map(Finding::severity)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }
}
