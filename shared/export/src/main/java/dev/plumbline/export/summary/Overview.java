package dev.plumbline.export.summary;

import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report as its reader first meets it. */
public final class Overview {
    private static final int FIX_FIRST = 5;

    private final Report report;
    private final String origin;
    private final int pagesRead;

    public Overview(Report report) {
        this.report = report;
        List<PageRow> read = report.pages().stream()
                .filter(page -> page.outcome() == PageRow.Outcome.HTML)
                .toList();
        this.origin = (read.isEmpty() ? report.startUrl() : read.getFirst().url()).origin();
        this.pagesRead = read.size();
    }

    /** That of the first page read, which is not the start URL's if that redirected. */
    public String origin() {
        return origin;
    }

    public String site() {
        String path = report.startUrl().pathAndQuery();
        return report.startUrl().authority() + (path.equals("/") ? "" : path);
    }

    public int pagesRead() {
        return pagesRead;
    }

    /** An address on the site without its origin; any other in full. */
    public String shortened(Object address) {
        String url = address.toString();
        return url.startsWith(origin) && url.startsWith("/", origin.length()) && !url.startsWith("//", origin.length())
                ? url.substring(origin.length())
                : url;
    }

    public List<Issue> issues(Severity severity) {
        return report.issues().stream()
                .filter(issue -> issue.severity() == severity)
                .toList();
    }

    /** Such as "2 errors, 1 warning, 0 notices". A check counts once, however many addresses it lists. */
    public String tally() {
        return Stream.of(Severity.ERROR, Severity.WARNING, Severity.NOTICE)
                .map(severity -> Words.count(issues(severity).size(), severity.toString()))
                .collect(Collectors.joining(", "));
    }

    /** The first few errors and warnings. */
    public List<Issue> fixFirst() {
        return report.issues().stream()
                .filter(issue -> issue.severity() != Severity.NOTICE)
                .limit(FIX_FIRST)
                .toList();
    }

    /** The weakest first. */
    public List<Map.Entry<String, Integer>> categoryScores() {
        return report.categoryScores().entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .toList();
    }

    /** The ids of the checks that could not run, by reason. */
    public Map<String, List<String>> notChecked() {
        return report.notChecked().stream()
                .collect(Collectors.groupingBy(
                        Report.NotChecked::reason,
                        LinkedHashMap::new,
                        Collectors.mapping(Report.NotChecked::id, Collectors.toList())));
    }

    /** Why the audit did not see the whole site; null if it did. */
    public @Nullable String stop() {
        StopReason reason = report.stopReason();
        if (report.stopDetail() != null || reason == null) {
            return report.stopDetail();
        }
        String cause = switch (reason) {
            case PAGE_LIMIT -> "The audit reached its page limit";
            case TIME_LIMIT -> "The audit reached its time limit";
            case REQUEST_LIMIT -> "The audit reached its limit on requests";
            case TOO_MANY_FAILURES -> "Too many requests failed in a row";
            case CANCELLED -> "The audit was cancelled";
            case HOST_BLOCKED -> "Crawling of this host was stopped";
            case START_URL_BLOCKED -> "robots.txt closes the start URL to our crawler";
            case START_URL_FAILED -> "The start URL led to no page";
            case ROBOTS_TXT_ERROR -> "robots.txt could not be read";
        };
        return cause
                + (pagesRead == 0
                        ? "."
                        : ", so this report covers " + Words.count(pagesRead, "page") + " and not the whole site.");
    }

    /** How far an issue reaches, such as "2 addresses, 900 pages affected". */
    public static String reach(Issue issue) {
        if (issue.pagesAffected() == issue.count()
                && !issue.occurrences().stream().allMatch(Overview::isAtSiteFile)) {
            return Words.count(issue.count(), "page");
        }
        String addresses = Words.count(issue.count(), "address");
        return issue.pagesAffected() == 0 || issue.pagesAffected() == issue.count()
                ? addresses
                : addresses + ", " + Words.count(issue.pagesAffected(), "page") + " affected";
    }

    private static boolean isAtSiteFile(Occurrence occurrence) {
        return occurrence.url().endsWith(".txt") || occurrence.url().endsWith(".xml");
    }
}
