package dev.plumbline.export.diff;

import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which findings fail a build.
 *
 * @param failOn the lowest severity that fails
 * @param ignored the ids of checks that never fail
 */
public record Gate(Severity failOn, Set<String> ignored) {
    /** With a comparison, only the new findings can fail. */
    public List<Finding> failures(Report report, @Nullable Comparison comparison) {
        Stream<Finding> candidates = comparison != null
                ? comparison.added().stream()
                : report.issues().stream()
                        .flatMap(issue -> issue.occurrences().stream().map(one -> Finding.of(issue, one)));
        return candidates
                .filter(finding -> finding.severity().compareTo(failOn) >= 0 && !ignored.contains(finding.id()))
                .toList();
    }
}
