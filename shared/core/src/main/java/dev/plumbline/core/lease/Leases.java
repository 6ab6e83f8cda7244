package dev.plumbline.core.lease;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands out turns at hosts, each by one conditional write. */
public final class Leases {
    private static final int SLOT_SLACK_MILLIS = 3_000;
    private static final int MOST_LATE_TURNS = 6;
    private static final Duration KEPT = Duration.ofDays(1);

    private final Documents documents;
    private final Time time;
    private final LeaseTiming timing;
    private final HostOrders orders;

    public Leases(Table table, Time time, LeaseTiming timing) {
        this.documents = new Documents(table);
        this.time = time;
        this.timing = timing;
        this.orders = new HostOrders(table);
    }

    public Time time() {
        return time;
    }

    public HostOrders orders() {
        return orders;
    }

    /**
     * Reserves a slot and a start time.
     *
     * @param requestMillis the longest that the request can last
     * @param patienceMillis how long to keep trying here before throwing {@link HostBusy}
     */
    public Turn take(Pace pace, long requestMillis, long patienceMillis) {
        Turn turn = new Turn(pace, requestMillis);
        long giveUpAt = time.millis() + patienceMillis;
        for (HostBusy busy = turn.reserve(0); busy != null; busy = turn.reserve(0)) {
            long again = time.millis() + (turn.startIsFarOff ? busy.retryAfter().toMillis() : timing.pollMillis());
            if (again > giveUpAt) throw busy;
            time.sleepUntil(again);
        }
        return turn;
    }

    /** How long a step for this host may as well stay in the queue. */
    public Duration waitBefore(String host) {
        HostLease lease = documents.get(keyOf(host), HostLease.class).orElse(HostLease.IDLE);
        return Duration.ofMillis(queueWait(Math.max(lease.pausedUntil(), lease.nextCoveredStart()) - time.millis()));
    }

    /** Whole seconds, so that a queue which knows no others still delivers the step just before its start. */
    private static long queueWait(long untilStartMillis) {
        return untilStartMillis <= LeaseTiming.HORIZON_MILLIS ? 0 : (untilStartMillis - 200) / 1000 * 1000;
    }

    private static Key keyOf(String host) {
        return HostOrders.keyOf(host, "lease");
    }

    /** A reserved slot. Call {@link #await} at the last moment before writing, and {@link #release} in any case. */
    public final class Turn {
        private final String token = UUID.randomUUID().toString();
        private final Pace pace;
        private final long requestMillis;
        private long start;
        private boolean startIsFarOff;
        private @Nullable HostBusy refusal;

        private Turn(Pace pace, long requestMillis) {
            this.pace = pace;
            this.requestMillis = requestMillis;
        }

        /** Returns at the reserved start. One that was missed would eat the next request's gap, so it is given up. */
        public void await() {
            for (int missed = 0; !sleptUntilStart(); missed++) {
                if (missed == MOST_LATE_TURNS) throw new HostBusy(timing.retryMillis(), false);
                HostBusy busy = reserve((long) timing.lateMillis() << missed >> 1);
                if (busy != null) throw busy;
            }
        }

        /** Frees the slot, and keeps everyone away from the host for {@code pauseMillis}. */
        public void release(long pauseMillis) {
            long pauseUntil = pauseMillis == 0 ? 0 : time.millis() + pauseMillis + timing.marginMillis();
            update(lease -> lease.released(token, pauseUntil));
        }

        private boolean sleptUntilStart() {
            long lastLook = start - timing.lateMillis();
            if (time.millis() < lastLook) {
                time.sleepUntil(lastLook);
                // The host may have asked for a pause since the turn was reserved.
                if (documents
                                .get(keyOf(pace.host()), HostLease.class)
                                .orElse(HostLease.IDLE)
                                .pausedUntil()
                        > start) return false;
            }
            time.sleepUntil(start);
            return time.millis() - start <= (pace.isUnpaced() ? SLOT_SLACK_MILLIS / 2 : timing.lateMillis());
        }

        private @Nullable HostBusy reserve(long leadMillis) {
            update(lease -> {
                long now = time.millis();
                start = lease.earliestStart(pace, token, now + leadMillis);
                startIsFarOff = start - now > LeaseTiming.HORIZON_MILLIS;
                if (!startIsFarOff && lease.hasSlotFor(pace, token)) {
                    refusal = null;
                    return lease.reserved(
                            pace, token, start, start + requestMillis + SLOT_SLACK_MILLIS, timing.marginMillis());
                }
                refusal = new HostBusy(
                        startIsFarOff ? queueWait(start - now) : timing.retryMillis(),
                        startIsFarOff && lease.pausedUntil() == start);
                return lease.withPlaceInLine(
                        pace.audit(), now + refusal.retryAfter().toMillis(), timing.graceMillis());
            });
            return refusal;
        }

        private void update(Function<HostLease, @Nullable HostLease> change) {
            documents.update(
                    keyOf(pace.host()),
                    HostLease.class,
                    time.instant().plus(KEPT),
                    stored -> change.apply(
                            requireNonNullElse(stored, HostLease.IDLE).withoutExpired(time.millis())));
        }
    }
}
