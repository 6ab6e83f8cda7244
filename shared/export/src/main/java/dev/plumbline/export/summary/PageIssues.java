package dev.plumbline.export.summary;

import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.url.Url;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The issues of each page: those at its own address, and those at addresses that it refers to. */
public final class PageIssues {
    private static final BitSet NONE = new BitSet();

    private final List<Issue> issues;
    private final Map<String, BitSet> byPage = new HashMap<>();
    private final Map<String, Severity> worst = new HashMap<>();

    public PageIssues(Report report) {
        issues = report.issues();
        for (int index = 0; index < issues.size(); index++) {
            for (Occurrence occurrence : issues.get(index).occurrences()) {
                add(occurrence.url(), index, occurrence.severity());
                for (Url source : occurrence.sources()) {
                    add(source.toString(), index, occurrence.severity());
                }
            }
        }
    }

    private void add(String url, int index, Severity severity) {
        byPage.computeIfAbsent(url, _ -> new BitSet()).set(index);
        worst.merge(url, severity, (a, b) -> a.compareTo(b) >= 0 ? a : b);
    }

    /** Positions in the report's list of issues. */
    public int[] indexes(PageRow page) {
        return byPage.getOrDefault(page.url().toString(), NONE).stream().toArray();
    }

    public List<String> ids(PageRow page) {
        return IntStream.of(indexes(page))
                .mapToObj(index -> issues.get(index).id())
                .toList();
    }

    /** That of its worst error or warning; otherwise that of its answer. */
    public Tone tone(PageRow page) {
        Severity severity = worst.getOrDefault(page.url().toString(), Severity.NOTICE);
        return severity == Severity.NOTICE ? Tone.of(page.outcome()) : Tone.of(severity);
    }
}
