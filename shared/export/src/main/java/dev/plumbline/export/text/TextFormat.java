package dev.plumbline.export.text;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Report;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import dev.plumbline.export.access.AccessText;
import dev.plumbline.export.summary.Example;
import dev.plumbline.export.summary.Overview;
import dev.plumbline.export.summary.Tone;
import dev.plumbline.export.summary.Words;
import dev.plumbline.export.text.Terminal.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The summary for a terminal: what to fix first, then the AI crawlers' verdicts, then the rest in brief. */
@AutoService(Format.class)
public final class TextFormat implements Format {
    private static final int SEVERITY_WIDTH = 9;

    private static final int EXAMPLES = 3;

    @Override
    public String name() {
        return "text";
    }

    @Override
    public String mediaType() {
        return "text/plain; charset=utf-8";
    }

    @Override
    public String extension() {
        return "txt";
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        Report report = export.report();
        Overview overview = new Overview(report);
        Terminal terminal = new Terminal(export.destination());
        opening(terminal, report, overview);
        fixFirst(terminal, report, overview);
        bots(terminal, report.aiAccess());
        if (report.stages() != null) StageText.summary(terminal, report.stages());
        others(terminal, report, overview);
        if (export.comparison() != null) {
            ComparisonText.write(terminal, export.comparison(), EXAMPLES);
        }
        terminal.blank();
        if (report.score() != null && !report.notChecked().isEmpty()) {
            terminal.line(
                    0,
                    Style.DIM,
                    Words.count(report.notChecked().size(), "check") + " could not run; the full report says why.");
        }

        terminal.writeTo(out);
    }

    private static void opening(Terminal terminal, Report report, Overview overview) {
        terminal.heading("Audit of " + report.startUrl());
        if (report.score() != null) {
            terminal.line(
                    0,
                    Style.of(Tone.ofScore(report.score())),
                    "Score " + report.score() + "/100 · " + Words.count(overview.pagesRead(), "page") + " · "
                            + overview.tally());
        }
        String stop = overview.stop();
        if (stop != null) {
            terminal.line(0, report.score() == null ? Style.RED : Style.PLAIN, stop);
        }
    }

    private static void fixFirst(Terminal terminal, Report report, Overview overview) {
        if (overview.fixFirst().isEmpty()) {
            if (report.score() != null) {
                terminal.heading("Nothing urgent: no errors and no warnings.");
            }
            return;
        }
        terminal.heading("Fix first");
        int indent = 2 + SEVERITY_WIDTH;
        for (Issue issue : overview.fixFirst()) {
            terminal.blank();
            headline(terminal, issue, Style.BOLD);
            List<Example> examples = Example.of(issue);
            for (Example example : examples.subList(0, Math.min(EXAMPLES, examples.size()))) {
                terminal.line(
                        indent,
                        Style.PLAIN,
                        Words.clip(example.subject(overview), 300) + ": " + Words.clip(example.evidence(), 300));
                if (!example.related().isEmpty()) {
                    terminal.line(indent + 2, Style.DIM, example.whereabouts(overview, 2));
                }
            }
            if (examples.size() > EXAMPLES) {
                terminal.line(indent, Style.DIM, "and " + Words.number(examples.size() - EXAMPLES) + " more");
            }
            terminal.line(indent, Style.PLAIN, "Fix: " + issue.fix());
        }
    }

    private static void headline(Terminal terminal, Issue issue, Style style) {
        String words = issue.title() + " (" + Overview.reach(issue) + ") [" + issue.id() + "]";
        terminal.labelled(Style.of(issue.severity()), issue.severity().toString(), SEVERITY_WIDTH, style, words);
    }

    private static void bots(Terminal terminal, AccessRow access) {
        terminal.heading("AI crawlers");
        AccessText.kinds(terminal, access);
        if (access.coverage() != null) {
            access.coverage().closed().stream()
                    .filter(closed -> !closed.urls().isEmpty())
                    .limit(EXAMPLES)
                    .forEach(closed -> terminal.line(
                            2,
                            Style.PLAIN,
                            Words.count(closed.count(), "page") + " closed to "
                                    + Words.some(closed.bots(), 4, String::valueOf)
                                    + (closed.rule() == null
                                            ? ""
                                            : " by " + closed.rule().cited())));
        }
        AccessText.remarks(terminal, access);
        terminal.line(2, Style.DIM, AccessRow.CAVEAT);
    }

    private static void others(Terminal terminal, Report report, Overview overview) {
        Set<String> shown = overview.fixFirst().stream().map(Issue::id).collect(Collectors.toSet());
        List<Issue> others = report.issues().stream()
                .filter(issue -> !shown.contains(issue.id()))
                .toList();
        if (!others.isEmpty()) {
            terminal.heading("Also found");
            others.forEach(issue -> headline(terminal, issue, Style.PLAIN));
        }
    }
}
