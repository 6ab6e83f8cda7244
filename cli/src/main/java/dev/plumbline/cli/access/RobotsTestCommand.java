package dev.plumbline.cli.access;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Library;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.input.UserFile;
import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.draft.DraftImpact;
import dev.plumbline.core.access.draft.RobotsTrial;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.access.AccessText;
import dev.plumbline.export.summary.Words;
import dev.plumbline.export.text.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tries a draft robots.txt. */
@Command(
        name = "test",
        description = "Judge paths, or a stored audit's pages, by a draft robots.txt.",
        footer = {
            "",
            "Examples:",
            "  plumbline robots test robots.txt --path /blog/ --bots GPTBot,Googlebot",
            "  plumbline robots test robots.txt --audit last"
        })
final class RobotsTestCommand implements Callable<Integer> {
    enum Form {
        TEXT,
        JSON
    }

    @Parameters(index = "0", paramLabel = "FILE", description = "The draft; - is standard input.")
    private Path file = Path.of("-");

    @Parameters(index = "1..*", paramLabel = "PATH", description = "More paths to judge, as with --path.")
    private List<String> paths = new ArrayList<>();

    @Mixin
    private BotOptions bots = new BotOptions();

    @Option(
            names = "--audit",
            paramLabel = "ID",
            description = "Show what the draft would change for this audit's pages.")
    private @Nullable String audit;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text or json. Default: text.")
    private Form form = Form.TEXT;

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() throws IOException {
        bots.paths.addAll(paths);
        AccessOptions options = bots.options(false);
        byte[] draft = UserFile.bytes(file);
        RobotsTrial trial = RobotsTrial.of(draft, options);
        DraftImpact impact = audit == null ? null : impact(audit, draft, options);
        if (form == Form.JSON) {
            System.out.println(Json.write(Json.MAPPER
                    .<com.fasterxml.jackson.databind.node.ObjectNode>valueToTree(trial)
                    .putPOJO("impact", impact)));
            return ExitCode.DONE;
        }
        Terminal terminal = new Terminal(Stdout.destination());
        if (impact == null || !bots.paths.isEmpty()) AccessText.bots(terminal, trial.bots());
        if (impact != null) describe(terminal, impact);
        terminal.blank();
        trial.warnings().forEach(warning -> terminal.line(0, Terminal.Style.YELLOW, warning));
        terminal.line(0, Terminal.Style.DIM, trial.caveat());
        terminal.writeTo(System.out);
        return ExitCode.DONE;
    }

    /** Pages that robots.txt kept us from count too, since the draft may open them. */
    private DraftImpact impact(String id, byte[] draft, AccessOptions options) {
        try (Library library = place.library()) {
            Report report = library.report(id);
            List<Url> pages = report.pages().stream()
                    .filter(page -> page.outcome() == PageRow.Outcome.HTML || page.outcome() == PageRow.Outcome.BLOCKED)
                    .map(PageRow::url)
                    .toList();
            return DraftImpact.of(draft, library.robots(report), pages, options.chosenBots());
        }
    }

    private static void describe(Terminal terminal, DraftImpact impact) {
        if (impact.changes().isEmpty())
            terminal.heading(
                    "The draft changes no verdict for the audit's " + Words.count(impact.pages(), "page") + ".");
        for (DraftImpact.Change change : impact.changes()) {
            terminal.heading(change.urls().size() + " of " + Words.count(impact.pages(), "page") + " would become "
                    + change.becomes() + " for " + String.join(", ", change.bots()));
            terminal.line(
                    2,
                    Terminal.Style.PLAIN,
                    "Now: " + cited(change.before()) + ". In the draft: " + cited(change.after()) + ".");
            terminal.line(2, Terminal.Style.DIM, Words.some(change.urls(), 10, Url::pathAndQuery));
        }
    }

    private static String cited(@Nullable Rule rule) {
        return rule == null ? "no rule" : rule.cited();
    }
}
