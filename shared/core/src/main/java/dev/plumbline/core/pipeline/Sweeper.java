package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.store.Documents;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Runs each minute, and mends what lost messages and dead workers leave behind. */
public final class Sweeper {
    private static final Duration QUIET_CRAWL = Duration.ofSeconds(45);
    /** A render, a document or a model's answer can take longer than any plain request. */
    private static final Duration QUIET_STAGE = Duration.ofSeconds(200);

    private static final Duration QUIET_FINALIZER = Duration.ofSeconds(150);
    private static final Duration NEVER_STARTED = Duration.ofMinutes(5);
    private static final int MOST_ERASURES = 200;

    private final Backend backend;
    private final Documents documents;
    private final Lifecycle lifecycle;
    private final Audits audits;

    public Sweeper(Backend backend) {
        this.backend = backend;
        this.documents = new Documents(backend.table());
        this.lifecycle = new Lifecycle(backend);
        this.audits = new Audits(backend);
    }

    /** One audit's trouble holds up no other: the first exception is thrown once all have been seen to. */
    public void sweep() {
        List<Runnable> jobs = new ArrayList<>();
        documents.withPrefix(Indexes.ACTIVE, "", Indexes.Active.class).forEach(active -> jobs.add(() -> tend(active)));
        backend.table()
                .range(Indexes.EXPIRY, "0", Indexes.Expiry.sortOf(backend.time().instant()))
                .limit(MOST_ERASURES)
                .forEach(item -> jobs.add(() -> erase(Codec.decode(item.value(), Indexes.Expiry.class))));
        RuntimeException first = null;
        for (Runnable job : jobs) {
            try {
                job.run();
            } catch (RuntimeException e) {
                if (first == null) first = e;
            }
        }
        if (first != null) throw first;
    }

    private void tend(Indexes.Active active) {
        Instant now = backend.time().instant();
        AuditState state = lifecycle.stored(active.audit()).orElse(null);
        if (state == null) {
            if (now.isAfter(active.since().plus(NEVER_STARTED))) {
                backend.table().deletePartition(Records.partitionOf(active.audit()));
                documents.delete(active.key());
            }
        } else if (state.status().isFinal()) {
            documents.delete(active.key());
        } else if (state.isCrawling() && state.isOverdue(now)) {
            lifecycle.stop(state, StopReason.TIME_LIMIT);
        } else if (state.tier() != Tier.COMMAND_LINE) {
            // An audit of the command line is resumed by its user, who alone has its folder and its headers.
            nudgeIfQuiet(active, state, now);
        }
    }

    private void nudgeIfQuiet(Indexes.Active active, AuditState state, Instant now) {
        Records records = new Records(backend, state);
        Position position = new Position(state, records);
        boolean moved = !position.marker().equals(active.position())
                && !(active.position().isEmpty() && state.status() == Status.QUEUED);
        if (!moved
                && now.isBefore(active.since()
                        .plus(
                                !state.isCrawling()
                                        ? QUIET_FINALIZER
                                        : records.settings().stages().any() ? QUIET_STAGE : QUIET_CRAWL))) return;
        if (!moved) position.pendingSteps().forEach(backend.queue()::send);
        documents.update(
                active.key(),
                Indexes.Active.class,
                null,
                stored -> stored == null ? null : new Indexes.Active(active.audit(), position.marker(), now));
    }

    private void erase(Indexes.Expiry expiry) {
        audits.erase(expiry.audit());
        audits.wipe(expiry.audit(), expiry.prefix());
        documents.delete(expiry.key());
    }
}
