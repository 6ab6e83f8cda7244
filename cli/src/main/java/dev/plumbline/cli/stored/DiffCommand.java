package dev.plumbline.cli.stored;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Library;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.input.ReportFile;
import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.base.Json;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.text.ComparisonText;
import dev.plumbline.export.text.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares two audits. */
@Command(
        name = "diff",
        description = "Compare two audits of one site.",
        footer = "%nExample:%n  plumbline diff before.json last")
public final class DiffCommand implements Callable<Integer> {
    enum Form {
        TEXT,
        JSON
    }

    @Parameters(index = "0", paramLabel = "A", description = "The earlier audit: an id or a JSON report.")
    private String before = "";

    @Parameters(index = "1", paramLabel = "B", description = "The later audit: an id, a JSON report, or last.")
    private String after = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, or json for every change. Default: text.")
    private Form form = Form.TEXT;

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() throws IOException {
        try (Library library = place.library()) {
            Comparison comparison = Comparison.of(ReportFile.find(before, library), ReportFile.find(after, library));
            if (form == Form.JSON) {
                System.out.println(Json.write(comparison));
            } else {
                Terminal terminal = new Terminal(Stdout.destination());
                ComparisonText.write(terminal, comparison, 10);
                terminal.writeTo(System.out);
            }
        }
        return ExitCode.DONE;
    }
}
