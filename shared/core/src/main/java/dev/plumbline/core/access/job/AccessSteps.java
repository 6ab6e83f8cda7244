package dev.plumbline.core.access.job;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * Runs a job's steps. Each checks the next part of the list, which is never longer than the answers still allowed: so
 * the cap is exact, and falls at the same entry whatever the timing.
 */
public final class AccessSteps {
    private static final int MOST_ATTEMPTS = 5;

    private final JobStore store;
    private final StepQueue queue;
    private final Time time;
    private final AccessChecker checker;

    public AccessSteps(Table table, Blobs blobs, StepQueue queue, Time time, AccessChecker checker) {
        this.store = new JobStore(table, blobs);
        this.queue = queue;
        this.time = time;
        this.checker = checker;
    }

    /** A duplicate finds the part claimed or done, and requests nothing. */
    public void run(Step step) {
        String key = step.audit();
        String worker = UUID.randomUUID().toString();
        Predicate<AccessJob> ours = job -> worker.equals(job.claim());
        Predicate<AccessJob> unclaimed = job -> !job.isFinished()
                && job.checked() == step.index()
                && (job.claim() == null || job.isQuietAt(time.instant()));
        try {
            store.update(key, unclaimed.and(ours.negate()), job -> job.claimedBy(worker, time.instant()));
            AccessJob job = store.state(key).filter(ours).orElse(null);
            if (job == null) return;
            List<AccessRow> rows = store.request(job)
                    .map(request -> checkNextPart(job, request))
                    .orElse(List.of());
            if (rows.isEmpty()) return;
            store.putRows(job, worker, rows);
            store.update(key, ours, claimed -> claimed.with(worker, rows, time.instant()));
            store.state(key).ifPresentOrElse(after -> sendNext(after, worker), () -> store.erase(job.account(), key));
        } catch (RuntimeException fault) {
            // So that the redelivery need not wait for the claim to lapse.
            store.update(key, ours, job -> job.claimedBy(null, time.instant()));
            throw fault;
        }
    }

    private List<AccessRow> checkNextPart(AccessJob job, AccessRequest request) {
        int length =
                Math.min(request.parallel(), Math.min(job.total() - job.checked(), job.maxAnswered() - job.answered()));
        List<ListEntry> part = request.entries().subList(job.checked(), job.checked() + length);
        if (job.attempts() > MOST_ATTEMPTS) {
            return part.stream()
                    .map(entry -> entry.unanswered(
                            AccessRow.Problem.NOT_CHECKED,
                            "Checking this part of the list kept failing on our side.",
                            time.instant()))
                    .toList();
        }
        List<AccessRow> rows = new ArrayList<>();
        checker.checkAll(job.key(), part.iterator(), request.options(), length, rows::add);
        return rows;
    }

    private void sendNext(AccessJob job, String worker) {
        if (!job.isFinished()
                && !job.parts().isEmpty()
                && job.parts().getLast().worker().equals(worker)) queue.send(job.nextStep());
    }
}
