package dev.plumbline.core.access.job;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.queue.StepQueue;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Starts, reads, ends and sweeps the jobs that {@link AccessSteps} runs. */
public final class AccessJobs {
    private static final String WATCHED = "access-jobs";
    private static final Duration DEADLINE = Duration.ofHours(24);

    private final JobStore store;
    private final Documents documents;
    private final StepQueue queue;
    private final Time time;

    /** A job that the sweep has to look at: one that is not yet settled, or was erased a moment ago. */
    private record Watched(String key, String account, Instant since) {}

    public AccessJobs(Table table, Blobs blobs, StepQueue queue, Time time) {
        this.store = new JobStore(table, blobs);
        this.documents = new Documents(table);
        this.queue = queue;
        this.time = time;
    }

    /** Starting a key again changes nothing. */
    public AccessJob start(String key, String account, AccessRequest request) {
        Optional<AccessJob> existing = state(key);
        if (existing.isPresent()) return existing.get();
        Instant now = time.instant();
        AccessJob job = new AccessJob(
                key,
                account,
                Status.QUEUED,
                request.entries().size(),
                request.maxAnswered(),
                0,
                0,
                now,
                now,
                List.of(),
                null,
                0);
        watch(job);
        store.create(job, request);
        queue.send(job.nextStep());
        return job;
    }

    public Optional<AccessJob> state(String key) {
        return store.state(key);
    }

    /** The rows so far, in the order of the list, from an offset on. A finished job has one for every entry. */
    public Stream<AccessRow> rows(AccessJob job, int from) {
        Stream<AccessRow> checked = IntStream.range(0, job.parts().size())
                .filter(i -> job.parts().get(i).end() > from)
                .boxed()
                .flatMap(i -> store.rows(job, job.parts().get(i)).stream()
                        .skip(Math.max(
                                0, from - (i == 0 ? 0 : job.parts().get(i - 1).end()))));
        if (!job.isFinished() || job.checked() == job.total()) return checked;
        return Stream.concat(
                checked,
                store.request(job).map(AccessRequest::entries).orElse(List.of()).stream()
                        .skip(Math.max(from, job.checked()))
                        .map(entry -> job.limitReached()
                                ? entry.unanswered(
                                        AccessRow.Problem.LIMIT_REACHED,
                                        "The job reached its limit before this domain.",
                                        job.touchedAt())
                                : entry.unanswered(
                                        AccessRow.Problem.NOT_CHECKED,
                                        "The job was stopped before this domain.",
                                        job.touchedAt())));
    }

    /** Keeps the rows that there are. Gives the state afterwards, whose count of answers is final. */
    public Optional<AccessJob> cancel(String key) {
        store.update(key, job -> !job.isFinished(), job -> job.cancelled(time.instant()));
        return state(key);
    }

    /** Gives the job's last state, for settling it: the sweep will not report an erased job. */
    public Optional<AccessJob> erase(String key) {
        Optional<AccessJob> last = cancel(key);
        last.ifPresent(job -> {
            watch(job);
            store.erase(job.account(), key);
        });
        return last;
    }

    /**
     * Restarts the jobs that have gone quiet, ends those past their deadline, and erases again what a worker may have
     * written after an erasure. Run it every minute.
     *
     * @param onFinished told of each finished job at least once
     */
    public void sweep(Consumer<AccessJob> onFinished) {
        Instant now = time.instant();
        for (Watched watched : documents.withPrefix(WATCHED, "", Watched.class).toList()) {
            AccessJob job = state(watched.key()).orElse(null);
            if (job == null) {
                if (now.isBefore(watched.since().plus(AccessJob.QUIET))) continue;
                store.erase(watched.account(), watched.key());
                documents.delete(new Key(WATCHED, watched.key()));
            } else if (job.isFinished()) {
                onFinished.accept(job);
                documents.delete(new Key(WATCHED, watched.key()));
            } else if (now.isAfter(job.startedAt().plus(DEADLINE))) {
                cancel(job.key());
            } else if (job.isQuietAt(now)) {
                queue.send(job.nextStep().asRecovery());
            }
        }
    }

    private void watch(AccessJob job) {
        documents.update(
                new Key(WATCHED, job.key()),
                Watched.class,
                null,
                _ -> new Watched(job.key(), job.account(), time.instant()));
    }
}
