package dev.plumbline.export.diff;

import static java.util.stream.Collectors.toSet;

import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells a finding that is gone because it was mended from one that is gone because nobody looked. */
final class SecondLook {
    private final Report after;
    private final Map<String, PageRow> earlierPages;
    private final Map<String, PageRow> laterPages;
    private final Set<String> unverified;
    private final Set<String> notRun;

    SecondLook(Report after, Map<String, PageRow> earlierPages, Map<String, PageRow> laterPages) {
        this.after = after;
        this.earlierPages = earlierPages;
        this.laterPages = laterPages;
        this.unverified = after.unverified().stream().map(Url::toString).collect(toSet());
        this.notRun = Stream.concat(
                        after.ignoredChecks().stream(),
                        after.notChecked().stream().map(Report.NotChecked::id))
                .collect(toSet());
    }

    /** Which of an earlier issue's occurrences the later audit was in a position to see. */
    Predicate<Occurrence> at(Issue issue) {
        if (notRun.contains(issue.id())) return _ -> false;
        // A page is no duplicate when it is seen alone, so its twins must have been seen too.
        boolean needsTwins = issue.id().endsWith("-duplicate") && !after.complete();
        if (needsTwins && !issue.occurrences().stream().allMatch(this::wasSeen)) return _ -> false;
        return this::wasSeen;
    }

    private boolean wasSeen(Occurrence occurrence) {
        String url = occurrence.url().split("#", 2)[0];
        if (unverified.contains(url)) return false;
        if (occurrence.sources().isEmpty()) return wasRead(url);
        return occurrence.sources().stream().allMatch(source -> wasRead(source.toString()));
    }

    /** An address that was never among the pages is a site file, which every audit that gets in reads. */
    private boolean wasRead(String url) {
        PageRow later = laterPages.get(url);
        if (later == null) return !earlierPages.containsKey(url) && after.score() != null;
        return switch (later.outcome()) {
            case HTML, REDIRECT, OTHER -> true;
            case ERROR -> Objects.equals(later.status(), 404) || Objects.equals(later.status(), 410);
            case FAILED, BLOCKED -> false;
        };
    }
}
