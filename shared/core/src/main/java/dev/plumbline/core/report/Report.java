package dev.plumbline.core.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.stage.StageResults;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The result of an audit.
 *
 * @param stopDetail when no page was read: the cause, and how to let us in
 * @param complete whether every page in reach was requested
 * @param score 0 to 100; null when no page was read
 * @param issues what to fix first comes first
 * @param notChecked a check that could judge only a part of the site is here, and may have an issue too
 * @param unverified addresses that pages refer to and whose state is unknown: not requested, throttled or challenged.
 *     Other hosts' are left out when the audit contacted none.
 * @param stages absent unless an optional stage was asked for
 */
public record Report(
        int formatVersion,
        String id,
        Url startUrl,
        Status status,
        @Nullable StopReason stopReason,
        @Nullable String stopDetail,
        boolean complete,
        Instant startedAt,
        Instant endedAt,
        @Nullable Integer score,
        Map<String, Integer> categoryScores,
        List<PageRow> pages,
        List<Issue> issues,
        List<NotChecked> notChecked,
        List<String> ignoredChecks,
        List<Url> unverified,
        AccessRow aiAccess,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable StageResults stages) {
    public static final int FORMAT_VERSION = 1;

    /** The same report under the name by which a reader knows the audit. */
    public Report withId(String other) {
        return with(other, stages);
    }

    /** With the pictures of the pages that are shown side by side, so that one file holds the whole report. */
    public Report withScreenshots(Function<String, Optional<byte[]>> evidence) {
        return stages == null ? this : with(id, stages.withScreenshots(evidence));
    }

    private Report with(String other, @Nullable StageResults results) {
        return new Report(
                formatVersion,
                other,
                startUrl,
                status,
                stopReason,
                stopDetail,
                complete,
                startedAt,
                endedAt,
                score,
                categoryScores,
                pages,
                issues,
                notChecked,
                ignoredChecks,
                unverified,
                aiAccess,
                results);
    }

    /** A check that could be neither passed nor failed. */
    public record NotChecked(String id, String reason) {}
}
