package dev.plumbline.export.table;

import static java.util.stream.Collectors.toMap;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.Coverage;
import dev.plumbline.core.analysis.Links;
import dev.plumbline.core.base.Spelling;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.Export;
import dev.plumbline.export.summary.PageIssues;
import dev.plumbline.export.summary.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report as the tables of CSV and XLSX. */
public final class Tables {
    public static final List<String> NAMES = List.of("pages", "issues", "links", "redirects", "bots");
    private static final int SOURCES_LISTED = 20;

    private Tables() {}

    public static String require(String name) {
        if (!NAMES.contains(name)) throw Spelling.unknown("table", name, NAMES);
        return name;
    }

    static void write(String name, Export export, TableWriter out) throws IOException {
        switch (require(name)) {
            case "pages" -> pages(export.report(), out);
            case "issues" -> issues(export.report(), out);
            case "links" -> links(export, out);
            case "redirects" -> redirects(export.report(), out);
            default -> bots(export.report().aiAccess(), out);
        }
    }

    private static void pages(Report report, TableWriter out) throws IOException {
        List<String> extracted = report.pages().stream()
                .flatMap(page -> page.extracted().keySet().stream())
                .distinct()
                .toList();
        out.table(
                "pages",
                Stream.concat(
                                Stream.of(
                                        "url",
                                        "outcome",
                                        "status",
                                        "depth",
                                        "title",
                                        "description",
                                        "indexable",
                                        "notIndexableBecause",
                                        "h1",
                                        "canonical",
                                        "language",
                                        "robots",
                                        "words",
                                        "inlinks",
                                        "linkScore",
                                        "parent",
                                        "inSitemap",
                                        "contentType",
                                        "bytes",
                                        "responseMillis",
                                        "finalUrl",
                                        "blockedBy",
                                        "failure",
                                        "issues"),
                                extracted.stream())
                        .toList());
        PageIssues issues = new PageIssues(report);
        for (PageRow page : report.pages()) {
            List<@Nullable Object> cells = new ArrayList<>(Arrays.<@Nullable Object>asList(
                    page.url(),
                    page.outcome(),
                    page.status(),
                    page.depth(),
                    page.title(),
                    page.description(),
                    page.indexable(),
                    page.notIndexableBecause(),
                    page.h1(),
                    page.canonical(),
                    page.language(),
                    String.join(", ", page.robots()),
                    page.words(),
                    page.inlinks(),
                    page.linkScore(),
                    page.parent(),
                    page.inSitemap(),
                    page.contentType(),
                    page.bytes(),
                    page.responseMillis(),
                    page.finalUrl(),
                    page.blockedBy() == null ? null : page.blockedBy().cited(),
                    page.failure(),
                    String.join(" ", issues.ids(page))));
            extracted.forEach(name ->
                    cells.add(String.join(" | ", page.extracted().getOrDefault(name, List.of()))));
            out.row(cells);
        }
    }

    private static void issues(Report report, TableWriter out) throws IOException {
        out.table(
                "issues",
                List.of("id", "severity", "category", "title", "url", "evidence", "sourceCount", "sources", "fix"));
        for (Issue issue : report.issues()) {
            for (Occurrence one : issue.occurrences()) {
                out.row(
                        issue.id(),
                        one.severity(),
                        issue.category(),
                        issue.title(),
                        one.url(),
                        one.evidence(),
                        one.sources().size(),
                        Words.some(one.sources(), SOURCES_LISTED, Url::toString),
                        issue.fix());
            }
        }
    }

    private static void links(Export export, TableWriter out) throws IOException {
        out.table("links", List.of("source", "target", "text", "rel", "internal", "count", "status"));
        Map<Url, PageRow> pages = export.report().pages().stream().collect(toMap(PageRow::url, page -> page));
        try (Stream<Links.Row> links = Links.of(export.crawl().get())) {
            links.forEachOrdered(link -> {
                PageRow target = pages.get(link.target());
                try {
                    out.row(
                            link.source(),
                            link.target(),
                            link.text(),
                            link.rel(),
                            link.internal(),
                            link.count(),
                            target == null ? null : target.status());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }

    private static void redirects(Report report, TableWriter out) throws IOException {
        out.table("redirects", List.of("url", "status", "redirectsTo", "finalUrl", "finalStatus", "inlinks"));
        Map<Url, PageRow> pages = report.pages().stream().collect(toMap(PageRow::url, page -> page));
        for (PageRow page : report.pages()) {
            PageRow end = pages.get(page.finalUrl());
            if (page.outcome() == PageRow.Outcome.REDIRECT)
                out.row(
                        page.url(),
                        page.status(),
                        page.redirectsTo(),
                        page.finalUrl(),
                        end == null ? null : end.status(),
                        page.inlinks());
        }
    }

    private static void bots(AccessRow access, TableWriter out) throws IOException {
        out.table(
                "bots",
                List.of(
                        "token",
                        "vendor",
                        "kind",
                        "status",
                        "mention",
                        "line",
                        "rule",
                        "pagesAllowed",
                        "pagesBlocked",
                        "purpose",
                        "docs",
                        "caveat"));
        Map<String, Coverage.Share> shares = access.coverage() == null
                ? Map.of()
                : access.coverage().bots().stream().collect(toMap(Coverage.Share::token, share -> share));
        for (BotAccess bot : access.bots()) {
            Coverage.Share share = shares.get(bot.token());
            out.row(
                    bot.token(),
                    bot.vendor(),
                    bot.kind(),
                    bot.status(),
                    bot.mention(),
                    bot.line(),
                    bot.rule() == null ? null : bot.rule().text(),
                    share == null ? null : share.allowed(),
                    share == null ? null : share.blocked(),
                    bot.purpose(),
                    bot.docs(),
                    access.caveat());
        }
    }
}
