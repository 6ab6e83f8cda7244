package dev.plumbline.cli.output;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.cli.DataOption;
import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Library;
import dev.plumbline.cli.input.ReportFile;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import dev.plumbline.export.Formats;
import dev.plumbline.export.OutputFile;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.diff.Gate;
import dev.plumbline.export.table.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a report is printed, and what in it fails a build. */
public final class ReportOutput {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = FormatNames.class,
            description = "${COMPLETION-CANDIDATES}. Default: as the name of --out suggests, else text.")
    private @Nullable String formatName;

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "Write the report to this file. For csv, a folder gets every table.")
    private @Nullable String out;

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description = "For csv: pages, issues, links, redirects or bots. Default: pages.")
    private @Nullable String table;

    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            description = "Exit with 1 on a finding this bad or worse: error, warning or notice.")
    private @Nullable Severity failOn;

    @Option(
            names = "--baseline",
            paramLabel = "REPORT",
            description = "An earlier JSON report or audit id. Only findings that are new since then fail.")
    private @Nullable String baselineName;

    @Option(
            names = "--ignore",
            paramLabel = "CHECK",
            split = ",",
            description = "Leave a check out of the gate and, in a new audit, out of the report and score.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--expect",
            paramLabel = "POLICY",
            description = "Exit with 1 if robots.txt departs from a policy, such as search=allow,training=block.")
    private @Nullable String expected;

    private @Nullable Report baseline;

    public List<String> ignored() {
        return ignored.stream().map(String::strip).toList();
    }

    public @Nullable Report baseline() {
        return baseline;
    }

    /** Refuses what is wrong with these options, before any long work. */
    public void prepare(Url start, Library library) {
        if (format().isBinary() && out == null && Stdout.isTerminal())
            throw new BadInput("The " + format().name() + " format is not text; name a file with --out.");
        if (table != null) Tables.require(table);
        if (out != null) OutputFile.check(isCsvFolder() ? Path.of(out, "pages.csv") : Path.of(out));
        if (expected != null) Policy.parse(expected);
        Catalogue.validate(new Analysis(ignored(), Map.of(), Map.of(), null));
        if (baselineName == null) return;
        baseline = ReportFile.find(baselineName, library);
        Comparison.requireSameSite(baseline, start);
    }

    /** Writes the report, and returns the exit code. */
    public int deliver(Report report, Library library, DataOption place) throws IOException {
        Comparison comparison = baseline == null ? null : Comparison.of(baseline, report);
        Gate gate = new Gate(requireNonNullElse(failOn, Severity.WARNING), Set.copyOf(ignored()));
        write(
                Export.of(report)
                        .withComparison(comparison)
                        .withGate(gate)
                        .withTable(requireNonNullElse(table, "pages")),
                library);
        if (out == null && format().name().equals("text"))
            System.out.println(PlainText.oneLine(
                    "Full report: plumbline show " + report.id() + place.asArguments() + " --out report.html"));
        if (report.status() == Status.FAILED)
            return say(
                    List.of(requireNonNullElse(report.stopDetail(), "The audit could not run.")),
                    ExitCode.COULD_NOT_RUN);
        List<String> failures = new ArrayList<>();
        if (failOn != null) {
            for (var group : dev.plumbline.export.diff.Finding.byCheck(gate.failures(report, comparison))) {
                var first = group.getFirst();
                failures.add((comparison == null ? "Failed" : "New") + ": " + first.id() + " at " + first.url()
                        + (group.size() == 1 ? "" : " and " + (group.size() - 1) + " more") + ".");
            }
        }
        if (expected != null) failures.addAll(Policy.parse(expected).departures(report.aiAccess()));
        // A gate that saw no page has nothing to vouch for.
        if (failures.isEmpty() && failOn != null && report.score() == null)
            return say(List.of(requireNonNullElse(report.stopDetail(), "No page was read.")), ExitCode.COULD_NOT_RUN);
        return say(failures, failures.isEmpty() ? ExitCode.DONE : ExitCode.GATE_FAILED);
    }

    private void write(Export export, Library library) throws IOException {
        Format format = format();
        if (out == null) {
            library.export(
                    format, export.to(Stdout.destination()), new java.io.BufferedOutputStream(System.out, 1 << 16));
            return;
        }
        if (isCsvFolder()) {
            for (String name : Tables.NAMES)
                OutputFile.write(
                        Path.of(out, name + ".csv"), stream -> library.export(format, export.withTable(name), stream));
        } else {
            OutputFile.write(Path.of(out), stream -> library.export(format, export, stream));
        }
        System.err.println("Wrote " + PlainText.oneLine(out));
    }

    private boolean isCsvFolder() {
        if (out == null || table != null || !format().name().equals("csv")) return false;
        Path path = Path.of(out);
        return out.endsWith("/")
                || Files.isDirectory(path)
                || (!Files.exists(path) && !String.valueOf(path.getFileName()).contains("."));
    }

    private Format format() {
        if (formatName != null) return Formats.named(formatName);
        return Optional.ofNullable(out)
                .flatMap(Formats::ofFileName)
                .orElseGet(() -> Formats.named(table == null ? "text" : "csv"));
    }

    private static int say(List<String> sentences, int exitCode) {
        sentences.forEach(sentence -> System.err.println("plumbline: " + PlainText.oneLine(sentence)));
        return exitCode;
    }

    static final class FormatNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Formats.all().stream().map(Format::name).iterator();
        }
    }
}
