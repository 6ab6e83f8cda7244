package dev.plumbline.export.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.summary.Overview;
import dev.plumbline.export.summary.PageIssues;
import dev.plumbline.export.summary.SiteTree;
import dev.plumbline.export.summary.Tone;
import dev.plumbline.export.summary.Words;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What the report's templates show. */
public final class ReportView {
    public static final int EXAMPLES_SHOWN = 25;
    private static final int TREE_COLUMNS = 4;

    /** Keeps a page of the website within one response. The single file has no limit. */
    private static final int MOST_TABLE_BYTES = 2_400_000;

    public final Report report;
    public final Overview overview;
    public final @Nullable Comparison comparison;

    /** Null in the single file. */
    public final @Nullable String api;

    private final PageIssues pageIssues;

    ReportView(Report report, @Nullable Comparison comparison, @Nullable String api) {
        this.report = report;
        this.overview = new Overview(report);
        this.comparison = comparison;
        this.api = api;
        this.pageIssues = new PageIssues(report);
    }

    public SiteTree tree() {
        return SiteTree.of(report, pageIssues, TREE_COLUMNS);
    }

    /** The page table's rows as JSON arrays, in the order that report.js names. It draws a hundred at a time. */
    public String pageTable() {
        Map<Url, Integer> positions = new HashMap<>();
        report.pages().forEach(page -> positions.put(page.url(), positions.size()));
        StringJoiner rows = new StringJoiner(",", "[", "]");
        long bytes = 0;
        for (PageRow page : report.pages()) {
            String row = Json.write(Arrays.<@Nullable Object>asList(
                    overview.shortened(page.url()),
                    page.status() == null ? page.outcome() : page.status(),
                    Tone.of(page.outcome()).css(),
                    Words.clip(requireNonNullElse(page.title(), ""), 120),
                    page.depth(),
                    page.inlinks(),
                    page.linkScore(),
                    pageIssues.indexes(page),
                    positions.get(page.parent()),
                    note(page),
                    page.outcome(),
                    api == null ? null : page.contentHash()));
            bytes += row.getBytes(UTF_8).length;
            if (api != null && bytes > MOST_TABLE_BYTES) break;
            rows.add(row);
        }
        return rows.toString();
    }

    private String note(PageRow page) {
        if (page.blockedBy() != null)
            return "Blocked by robots.txt, " + Words.clip(page.blockedBy().cited(), 160);
        if (page.redirectsTo() != null) return "Leads to " + overview.shortened(page.redirectsTo());
        return requireNonNullElse(page.failure(), requireNonNullElse(page.notIndexableBecause(), ""));
    }

    /** Only what parses as an http address becomes a link. */
    public static @Nullable String link(@Nullable Object address) {
        return Url.parse(String.valueOf(address)).map(Url::toString).orElse(null);
    }

    /** Lets the single file run its own script and style, and nothing else. */
    public static String securityPolicy() {
        return "default-src 'none'; img-src data:; style-src " + source(Assets.baseCss() + Assets.reportCss())
                + "; script-src " + source(Assets.reportJs());
    }

    private static String source(String inline) {
        return "'sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Hashes.sha256(inline))) + "'";
    }
}
