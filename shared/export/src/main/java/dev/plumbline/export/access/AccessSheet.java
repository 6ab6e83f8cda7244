package dev.plumbline.export.access;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.Use;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.export.summary.BotGroup;
import dev.plumbline.export.table.TableWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row for each domain, with columns for each bot. */
final class AccessSheet extends AccessWriter {
    private record Column(String header, Function<AccessRow, @Nullable Object> value) {}

    private final TableWriter out;
    private final List<Column> columns = new ArrayList<>();

    AccessSheet(TableWriter out, AccessOptions options) throws IOException {
        this.out = out;
        column("input", AccessRow::input);
        column("domain", AccessRow::domain);
        column("audited", AccessRow::audited);
        column(
                "error",
                row -> row.error() == null
                        ? null
                        : row.error().code() + ": " + row.error().message());
        for (Use use : Use.values())
            column(
                    use.words(),
                    row -> row.effectivePolicy() == null
                            ? null
                            : row.effectivePolicy().answerFor(use));
        column("robotsState", AccessRow::robotsState);
        column("fetchStatus", AccessRow::fetchStatus);
        column("finalUrl", AccessRow::finalUrl);
        column("llmsTxt", row -> row.llmsTxt() == null ? null : row.llmsTxt().status());
        column("botsBlocked", row -> row.audited() ? row.summary().blocked() : null);
        for (int bot = 0; bot < options.bots().size(); bot++) botColumns(bot, options);
        column("sitemaps", row -> String.join(" ", row.sitemap().urls()));
        column(
                "contentSignals",
                row -> Stream.concat(row.contentSignals().stream(), row.contentUsage().stream())
                        .map(signal -> "line " + signal.line() + ": " + signal.value())
                        .collect(joining("; ")));
        column("warnings", row -> row.audited() ? String.join(" ", BotGroup.remarks(row)) : null);
        if (options.raw())
            column(
                    "robotsTxt",
                    row -> row.robotsTxt() == null ? null : row.robotsTxt().raw());
        column("checkedAt", AccessRow::checkedAt);
        column("caveat", AccessRow::caveat);
        out.table("access", columns.stream().map(Column::header).toList());
    }

    private void botColumns(int index, AccessOptions options) {
        String token = options.bots().get(index);
        column(token, row -> row.audited() ? row.bots().get(index).status() : null);
        column(
                token + " rule",
                row -> row.audited() ? cited(row.bots().get(index).rule()) : null);
        IntStream.range(1, options.paths().size())
                .forEach(path -> column(token + " " + options.paths().get(path), row -> {
                    if (!row.audited()) return null;
                    BotAccess.PathVerdict verdict =
                            row.bots().get(index).paths().get(path);
                    return (verdict.verdict() + " " + cited(verdict.rule())).strip();
                }));
    }

    private static String cited(@Nullable Rule rule) {
        return rule == null ? "" : rule.cited();
    }

    private void column(String header, Function<AccessRow, @Nullable Object> value) {
        columns.add(new Column(header, value));
    }

    @Override
    void append(AccessRow row) throws IOException {
        List<@Nullable Object> cells = new ArrayList<>();
        columns.forEach(column -> cells.add(column.value().apply(row)));
        out.row(cells);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
