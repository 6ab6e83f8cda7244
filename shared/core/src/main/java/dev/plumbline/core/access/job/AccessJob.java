package dev.plumbline.core.access.job;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.queue.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a job. It advances by parts: runs of entries that one step checks together.
 *
 * @param checked how many entries, from the first, have rows
 * @param answered how many of those gave an HTTP answer; this is what is charged
 * @param claim the worker that is on the next part, if any is
 * @param attempts how often the next part has been claimed
 */
public record AccessJob(
        String key,
        String account,
        Status status,
        int total,
        int maxAnswered,
        int checked,
        int answered,
        Instant startedAt,
        Instant touchedAt,
        List<Part> parts,
        @Nullable String claim,
        int attempts) {

    /** Longer than a step can live. A job that has been quiet for so long has lost its worker or its message. */
    public static final Duration QUIET = Duration.ofMinutes(3);

    /** The rows up to {@code end}, stored under the name of the worker whose write won. */
    public record Part(int end, String worker) {}

    public boolean isFinished() {
        return status != Status.QUEUED && status != Status.RUNNING;
    }

    /** Whether the cap on answered domains left entries unchecked. */
    public boolean limitReached() {
        return answered >= maxAnswered && checked < total;
    }

    boolean isQuietAt(Instant now) {
        return now.isAfter(touchedAt.plus(QUIET));
    }

    AccessJob claimedBy(@Nullable String worker, Instant now) {
        return new AccessJob(
                key,
                account,
                Status.RUNNING,
                total,
                maxAnswered,
                checked,
                answered,
                startedAt,
                now,
                parts,
                worker,
                worker == null ? attempts : attempts + 1);
    }

    AccessJob with(String worker, List<AccessRow> rows, Instant now) {
        int end = checked + rows.size();
        int answers = answered + (int) rows.stream().filter(AccessRow::audited).count();
        return new AccessJob(
                key,
                account,
                end == total || answers == maxAnswered ? Status.DONE : Status.RUNNING,
                total,
                maxAnswered,
                end,
                answers,
                startedAt,
                now,
                Stream.concat(parts.stream(), Stream.of(new Part(end, worker))).toList(),
                null,
                0);
    }

    AccessJob cancelled(Instant now) {
        return new AccessJob(
                key, account, Status.CANCELLED, total, maxAnswered, checked, answered, startedAt, now, parts, null, 0);
    }

    Step nextStep() {
        return Step.of(Step.Kind.ACCESS, key, false).at(Step.Kind.ACCESS, 0, checked);
    }
}
