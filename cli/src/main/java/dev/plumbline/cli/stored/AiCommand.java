package dev.plumbline.cli.stored;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Library;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Spelling;
import dev.plumbline.core.report.AiVisibility;
import dev.plumbline.core.report.Report;
import dev.plumbline.export.text.StageText;
import dev.plumbline.export.text.Terminal;
import dev.plumbline.service.http.Fields;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands about AI answers. */
@Command(
        name = "ai",
        description = "Show a site's AI crawler access beside what models say of it.",
        subcommands = AiCommand.StatusCommand.class,
        synopsisSubcommandLabel = "COMMAND")
public final class AiCommand {

    @Command(
            name = "status",
            description = "Print an audit's or a project's bot table and AI answers.",
            footer = {"", "Example:", "  plumbline ai status last"})
    static final class StatusCommand implements Callable<Integer> {
        @Parameters(
                paramLabel = "ID",
                description = "An audit's id, the start of one, or last. With --server, also a project's id.")
        private String id = "";

        @Option(names = "--format", paramLabel = "FORMAT", description = "text or json. Default: text.")
        private String format = "text";

        @Mixin
        private PlaceOptions place = new PlaceOptions();

        @Override
        public Integer call() throws IOException {
            if (!List.of("text", "json").contains(format))
                throw Spelling.unknown("format", format, List.of("text", "json"));
            try (Library library = place.library()) {
                AiVisibility visibility = ofProject().orElseGet(() -> ofAudit(library));
                if (format.equals("json")) System.out.println(Json.write(visibility));
                else
                    StageText.visibility(new Terminal(Stdout.destination()), visibility)
                            .writeTo(System.out);
                return ExitCode.DONE;
            }
        }

        private Optional<AiVisibility> ofProject() {
            try {
                return place.api()
                        .map(api ->
                                api.get("/api/projects/" + Fields.encode(id) + "/ai-visibility", AiVisibility.class));
            } catch (BadInput noSuchProject) {
                return Optional.empty();
            }
        }

        private AiVisibility ofAudit(Library library) {
            Report report = library.report(id);
            Stream<Report> earlier = place.api().isPresent()
                    ? Stream.empty()
                    : library.list().stream()
                            .filter(audit -> audit.status() == Status.DONE
                                    && audit.url().isSameSite(report.startUrl())
                                    && audit.createdAt().isBefore(report.startedAt()))
                            .limit(AiVisibility.LONGEST_HISTORY - 1)
                            .map(audit -> library.report(audit.id()));
            return AiVisibility.of(
                    report,
                    Stream.concat(Stream.of(report), earlier)
                            .flatMap(one -> AiVisibility.Run.of(one).stream())
                            .toList());
        }
    }
}
