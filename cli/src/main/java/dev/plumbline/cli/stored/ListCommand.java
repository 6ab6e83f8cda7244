package dev.plumbline.cli.stored;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Library;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.core.base.Json;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the stored audits. */
@Command(
        name = "list",
        description = "List stored audits, newest first.",
        footer = "%nExample:%n  plumbline list --format json")
public final class ListCommand implements Callable<Integer> {
    enum Form {
        TEXT,
        JSON
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text or json. Default: text.")
    private Form form = Form.TEXT;

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() {
        try (Library library = place.library()) {
            print(library.list());
        }
        return ExitCode.DONE;
    }

    private void print(List<Library.Listed> audits) {
        if (form == Form.JSON) {
            System.out.println(Json.write(audits));
        } else if (audits.isEmpty()) {
            System.out.println("No audits yet. Start one with: plumbline audit example.com");
        } else {
            String row = "%-" + audits.getFirst().id().length() + "s  %-20s  %-10s  %6s  %5s  %s%n";
            System.out.printf(row, "ID", "STARTED", "STATUS", "PAGES", "SCORE", "SITE");
            for (Library.Listed audit : audits) {
                System.out.printf(
                        row,
                        audit.id(),
                        dev.plumbline.export.summary.Words.date(audit.createdAt()),
                        audit.status().isFinal() ? audit.status() : "unfinished",
                        Objects.toString(audit.pages(), "-"),
                        Objects.toString(audit.score(), "-"),
                        audit.url());
            }
        }
    }
}
