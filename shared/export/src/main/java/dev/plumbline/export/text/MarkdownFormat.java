package dev.plumbline.export.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Report;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.summary.BotGroup;
import dev.plumbline.export.summary.Example;
import dev.plumbline.export.summary.Overview;
import dev.plumbline.export.summary.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report for a pull request or a ticket. */
@AutoService(Format.class)
public final class MarkdownFormat implements Format {
    private static final int EXAMPLES = 20;

    @Override
    public String name() {
        return "md";
    }

    @Override
    public String mediaType() {
        return "text/markdown; charset=utf-8";
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        Report report = export.report();
        Overview overview = new Overview(report);
        List<String> blocks = new ArrayList<>(List.of("# Audit of " + Markdown.text(overview.site())));
        if (report.score() != null)
            blocks.add("**Score " + report.score() + "/100** · " + Words.count(overview.pagesRead(), "page") + " · "
                    + overview.tally() + " · " + Words.date(report.endedAt()));
        Optional.ofNullable(overview.stop()).map(Markdown::text).ifPresent(blocks::add);
        Optional.ofNullable(export.comparison()).map(Comparison::headline).ifPresent(blocks::add);
        blocks.add("## Findings");
        for (Issue issue : report.issues()) {
            List<Example> examples = Example.of(issue);
            blocks.add("### " + Words.capitalised(issue.severity()) + ": " + Markdown.text(issue.title()));
            blocks.add("`" + issue.id() + "` · " + Overview.reach(issue) + ". " + Markdown.text(issue.why())
                    + " **Fix:** " + Markdown.text(issue.fix()));
            blocks.add(table(
                    List.of("Address", "Evidence", "Where"),
                    examples.stream()
                            .limit(EXAMPLES)
                            .map(one -> List.of(one.subject(overview), one.evidence(), one.whereabouts(overview, 3)))));
            if (examples.size() > EXAMPLES)
                blocks.add("And " + Words.number(examples.size() - EXAMPLES)
                        + " more, which the CSV and JSON reports list.");
        }
        blocks.add("## AI crawlers");
        blocks.add(table(
                List.of("Bot", "Kind", "Verdict", "Decided by"),
                report.aiAccess().bots().stream()
                        .map(bot -> List.of(
                                bot.token(),
                                bot.kind().toString(),
                                bot.verdict().toString(),
                                BotGroup.reason(bot)))));
        BotGroup.remarks(report.aiAccess()).forEach(remark -> blocks.add(Markdown.text(remark)));
        blocks.add(AccessRow.CAVEAT);
        blocks.add("## Not checked");
        blocks.add(table(
                List.of("Reason", "Checks"),
                overview.notChecked().entrySet().stream()
                        .map(one -> List.of(one.getKey(), String.join(", ", one.getValue())))));
        out.write((String.join("\n\n", blocks) + "\n").getBytes(UTF_8));
        out.flush();
    }

    private static String table(List<String> headers, Stream<List<String>> rows) {
        return Stream.concat(Stream.of(headers, Collections.nCopies(headers.size(), "---")), rows)
                .map(row -> row.stream().map(Markdown::text).collect(joining(" | ", "| ", " |")))
                .collect(joining("\n"));
    }
}
