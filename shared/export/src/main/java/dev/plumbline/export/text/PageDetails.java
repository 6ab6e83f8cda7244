package dev.plumbline.export.text;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.plumbline.core.analysis.Links;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.summary.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One page for a terminal. */
public final class PageDetails {
    private PageDetails() {}

    public static Terminal write(Terminal terminal, Report report, PageRow page, List<Links.Row> inlinks) {
        terminal.heading(page.url().toString());
        field(terminal, "Status", page.status() == null ? page.outcome() : page.status());
        field(terminal, "Title", page.title());
        field(terminal, "Description", page.description());
        field(
                terminal,
                "Indexable",
                page.indexable() ? "Yes" : "No. " + requireNonNullElse(page.notIndexableBecause(), ""));
        field(
                terminal,
                "Blocked by",
                page.blockedBy() == null ? null : page.blockedBy().cited());
        field(terminal, "Depth", page.depth());
        field(terminal, "Link score", page.linkScore());
        field(
                terminal,
                "Shortest path",
                page.depth() == null ? "No link leads here" : String.join(" → ", pathTo(page, report)));
        page.extracted().forEach((name, values) -> field(terminal, name, String.join(" | ", values)));
        terminal.heading("Findings");
        for (Issue issue : report.issues()) {
            for (Occurrence one : issue.occurrences()) {
                boolean own = one.url().equals(page.url().toString());
                if (own || one.sources().contains(page.url()))
                    terminal.labelled(
                            Terminal.Style.of(one.severity()),
                            one.severity().toString(),
                            9,
                            Terminal.Style.PLAIN,
                            issue.id() + ": " + (own ? "" : one.url() + ": ") + one.evidence());
            }
        }
        terminal.heading("Linked from " + Words.count(inlinks.size(), "page"));
        inlinks.forEach(
                link -> terminal.line(2, Terminal.Style.PLAIN, link.source() + " “" + link.text() + "” " + link.rel()));
        return terminal;
    }

    private static List<String> pathTo(PageRow page, Report report) {
        Map<Url, PageRow> byUrl = report.pages().stream().collect(toMap(PageRow::url, row -> row));
        List<String> path = new ArrayList<>();
        for (PageRow step = page; step != null; step = byUrl.get(step.parent()))
            path.add(step.url().pathAndQuery());
        return path.reversed();
    }

    private static void field(Terminal terminal, String label, @Nullable Object value) {
        if (value != null) terminal.labelled(Terminal.Style.DIM, label, 15, Terminal.Style.PLAIN, value.toString());
    }
}
