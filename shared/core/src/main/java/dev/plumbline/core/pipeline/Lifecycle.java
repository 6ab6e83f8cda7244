package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.crawl.Plan;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The changes of an audit's state, each conditional on the state that it leaves. */
final class Lifecycle {
    private final Backend backend;
    private final Documents documents;

    Lifecycle(Backend backend) {
        this.backend = backend;
        this.documents = new Documents(backend.table());
    }

    static Key keyOf(String audit) {
        return new Key(Records.partitionOf(audit), "state");
    }

    /** Empty once a guest's audit has expired, however late the store is in dropping it. */
    Optional<AuditState> state(String audit) {
        return stored(audit)
                .filter(state ->
                        state.expiresAt() == null || backend.time().instant().isBefore(state.expiresAt()));
    }

    Optional<AuditState> stored(String audit) {
        return documents.get(keyOf(audit), AuditState.class);
    }

    boolean create(AuditState state) {
        return documents.create(keyOf(state.key()), state, state.expiresAt());
    }

    void reach(AuditState audit, Plan plan) {
        int pages = (int) plan.standing().tally(Standing.Tally.PAGES);
        change(
                audit,
                state -> state.isCrawling() && (state.wave() < plan.wave() || state.status() == Status.QUEUED)
                        ? state.running(plan.wave(), pages)
                        : null);
    }

    /** The first reason stands. Returns whether this was it. */
    boolean stop(AuditState audit, @Nullable StopReason reason) {
        boolean stopped = change(
                audit,
                state -> state.isCrawling() ? state.stopped(backend.time().instant(), reason) : null);
        if (stopped) askForReport(audit);
        return stopped;
    }

    void askForReport(AuditState audit) {
        backend.queue().send(Step.of(Step.Kind.FINALIZE, audit.key(), audit.isFree()));
    }

    boolean publish(AuditState audit, Status outcome, int pages, @Nullable String reportPath, @Nullable Integer score) {
        return change(
                audit, state -> state.status().isFinal() ? null : state.finished(outcome, pages, reportPath, score));
    }

    private boolean change(AuditState audit, Function<AuditState, @Nullable AuditState> change) {
        return documents
                .update(
                        keyOf(audit.key()),
                        AuditState.class,
                        audit.expiresAt(),
                        state -> state == null ? null : change.apply(state))
                .isPresent();
    }
}
