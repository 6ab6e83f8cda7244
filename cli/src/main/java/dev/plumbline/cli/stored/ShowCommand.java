package dev.plumbline.cli.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Library;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.output.ReportOutput;
import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.summary.Overview;
import dev.plumbline.export.text.PageDetails;
import dev.plumbline.export.text.Terminal;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints or exports a stored audit. */
@Command(
        name = "show",
        description = "Print or export a stored audit's report.",
        footer = {"", "Examples:", "  plumbline show last --out report.pdf", "  plumbline show last --page /pricing/"})
public final class ShowCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "An audit's id, the start of one, or last.")
    private String id = "";

    @Option(
            names = "--page",
            paramLabel = "URL",
            description = "Show one page: its findings, its path from the start, and the links to it.")
    private @Nullable String page;

    @Option(names = "--source", description = "With --page, print the HTML as it was served.")
    private boolean source;

    @Mixin
    private ReportOutput output = new ReportOutput();

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() throws IOException {
        if (source && page == null) throw new BadInput("--source needs --page.");
        try (Library library = place.library()) {
            Report report = library.report(id);

            if (page == null) {
                output.prepare(report.startUrl(), library);
                return output.deliver(report, library, place);
            }
            PageRow row = find(report, page);
            if (source)
                printSource(Optional.ofNullable(row.contentHash())
                        .flatMap(hash -> library.evidence(report, hash))
                        .orElseThrow(() -> new BadInput(row.url() + " is not an HTML page that was read.")));
            else
                PageDetails.write(new Terminal(Stdout.destination()), report, row, library.inlinks(report, row.url()))
                        .writeTo(System.out);
            return ExitCode.DONE;
        }
    }

    private static PageRow find(Report report, String typed) {
        Url wanted = Url.of(new Overview(report).origin())
                .resolve(typed)
                .map(Url::asPage)
                .orElse(null);
        return report.pages().stream()
                .filter(row -> row.url().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new BadInput("The audit has no page " + typed + "."));
    }

    private static void printSource(byte[] html) throws IOException {
        if (Stdout.isTerminal())
            new String(html, UTF_8).lines().map(PlainText::oneLine).forEach(System.out::println);
        else System.out.write(html);
    }
}
