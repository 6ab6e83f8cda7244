package dev.plumbline.export.text;

import dev.plumbline.core.report.Severity;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.diff.Finding;
import dev.plumbline.export.summary.Words;
import dev.plumbline.export.text.Terminal.Style;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A comparison for a terminal. */
public final class ComparisonText {
    private static final int SEVERITY_WIDTH = 9;
    private static final int ADDRESSES_OF_A_CAUSE = 3;

    private ComparisonText() {}

    /** Lists at most {@code most} causes under each check. What remains is only counted: the report lists it. */
    public static void write(Terminal terminal, Comparison comparison, int most) {
        terminal.heading("Since the audit of " + Words.date(comparison.before().endedAt()));
        terminal.line(0, Style.PLAIN, comparison.headline());
        findings(terminal, "New", comparison.added(), most);
        findings(terminal, "Fixed", comparison.fixed(), most);
        findings(terminal, "Unknown, because the later audit did not look there", comparison.unknown(), most);
        findings(terminal, "Remaining", comparison.remaining(), 0);
        list(
                terminal,
                "Changed bot verdicts",
                comparison.changedBots(),
                Integer.MAX_VALUE,
                Comparison.BotChange::describe);
        list(
                terminal,
                "Changed fields",
                comparison.changedFields(),
                4 * most,
                change -> change.url() + " " + change.describe());
        list(terminal, "Newly reached", comparison.addedPages(), most, Url::toString);
        list(terminal, "Not reached this time", comparison.unreachedPages(), most, Url::toString);
    }

    /** Writes nothing if there are none. */
    public static void findings(Terminal terminal, String heading, List<Finding> findings, int most) {
        if (!findings.isEmpty()) {
            terminal.heading(heading);
        }
        for (List<Finding> group : Finding.byCheck(findings)) {
            Severity severity = Finding.worst(group);
            Finding first = group.getFirst();
            String words = first.title() + " (" + Words.number(group.size()) + ") [" + first.id() + "]";
            terminal.labelled(Style.of(severity), severity.toString(), SEVERITY_WIDTH, Style.PLAIN, words);
            if (most > 0) {
                Map<String, List<Finding>> byEvidence = group.stream()
                        .collect(Collectors.groupingBy(Finding::evidence, LinkedHashMap::new, Collectors.toList()));
                items(terminal, 2 + SEVERITY_WIDTH, List.copyOf(byEvidence.values()), most, ComparisonText::describe);
            }
        }
    }

    /** A fault that a template repeats is said once. */
    private static String describe(List<Finding> alike) {
        return Words.some(alike, ADDRESSES_OF_A_CAUSE, Finding::url) + ": "
                + Words.clip(alike.getFirst().evidence(), 200);
    }

    private static <T> void list(Terminal terminal, String heading, List<T> all, int most, Function<T, String> words) {
        if (!all.isEmpty()) {
            terminal.heading(heading);
            items(terminal, 2, all, most, words);
        }
    }

    private static <T> void items(Terminal terminal, int indent, List<T> all, int most, Function<T, String> words) {
        all.stream().limit(most).forEach(item -> terminal.line(indent, Style.PLAIN, words.apply(item)));
        if (all.size() > most) {
            terminal.line(indent, Style.DIM, "and " + Words.number(all.size() - most) + " more");
        }
    }
}
