package dev.plumbline.cli.stored;

import dev.plumbline.cli.DataOption;
import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Workspace;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

    /** One audit of the list. */
    public record Listed(
            String id,
            Url startUrl,
            Instant createdAt,
            Status status,
            int pages,
            @Nullable Integer score) {}

    @Option(names = "--format", paramLabel = "FORMAT", description = "text or json. Default: text.")
    private Form form = Form.TEXT;

    @Mixin
    private DataOption data = new DataOption();

    @Override
    public Integer call() {
        try (Workspace workspace = data.open()) {
            print(workspace.list().stream()
                    .map(state -> new Listed(
                            state.key(),
                            state.startUrl(),
                            state.createdAt(),
                            state.status(),
                            state.pages(),
                            state.score()))
                    .toList());
        }
        return ExitCode.DONE;
    }

    private void print(List<Listed> audits) {
        if (form == Form.JSON) {
            System.out.println(Json.write(audits));
        } else if (audits.isEmpty()) {
            System.out.println("No audits yet. Start one with: plumbline audit example.com");
        } else {
            String row = "%-" + audits.getFirst().id().length() + "s  %-20s  %-10s  %6s  %5s  %s%n";
            System.out.printf(row, "ID", "STARTED", "STATUS", "PAGES", "SCORE", "SITE");
            for (Listed audit : audits) {
                System.out.printf(
                        row,
                        audit.id(),
                        dev.plumbline.export.summary.Words.date(audit.createdAt()),
                        audit.status().isFinal() ? audit.status() : "unfinished",
                        audit.pages(),
                        Objects.toString(audit.score(), "-"),
                        audit.startUrl());
            }
        }
    }
}
