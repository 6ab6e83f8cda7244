package dev.plumbline.core.lease;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The stored state of one host. All times are epoch milliseconds.
 *
 * @param nextCoveredStart the earliest start of a request that Crawl-delay covers
 * @param lastTurn the token of the latest reservation
 * @param line the audits that were turned away, longest waiting first; each has a slot kept for it
 */
record HostLease(
        long nextStart, long nextCoveredStart, long pausedUntil, String lastTurn, List<Claim> slots, List<Claim> line) {
    static final HostLease IDLE = new HostLease(0, 0, 0, "", List.of(), List.of());

    private static final int LONGEST_LINE = 200;

    /** A crash frees a claim by letting it run out. */
    record Claim(String holder, long until) {}

    HostLease withoutExpired(long now) {
        return new HostLease(
                nextStart,
                nextCoveredStart,
                pausedUntil,
                lastTurn,
                without(slots, claim -> claim.until() <= now),
                without(line, claim -> claim.until() <= now));
    }

    long earliestStart(Pace pace, String token, long now) {
        // The latest reservation has nobody behind it, so it may move back without waiting for its own gap.
        if (token.equals(lastTurn)) return Math.max(now, pausedUntil);
        return Math.max(Math.max(now, pausedUntil), Math.max(nextStart, pace.covered() ? nextCoveredStart : 0));
    }

    boolean hasSlotFor(Pace pace, String token) {
        if (indexOf(slots, token) >= 0) return true;
        int place = indexOf(line, pace.audit());
        // Under a long delay turns come one at a time, and each must go to the head of the line.
        int capacity = pace.crawlDelayMillis() > LeaseTiming.HORIZON_MILLIS ? 1 : pace.inFlight();
        return slots.size() < pace.inFlight()
                && (place < 0 ? line.size() : place) < Math.min(capacity, pace.inFlight() - slots.size());
    }

    HostLease reserved(Pace pace, String token, long start, long slotUntil, int marginMillis) {
        List<Claim> taken = without(slots, slot -> slot.holder().equals(token));
        taken.add(new Claim(token, slotUntil));
        long next = pace.gapMillis() == 0 ? nextStart : start + pace.gapMillis() + marginMillis;
        long nextCovered =
                pace.crawlDelayMillis() == 0 ? nextCoveredStart : start + pace.crawlDelayMillis() + marginMillis;
        return new HostLease(
                next,
                nextCovered,
                pausedUntil,
                token,
                taken,
                without(line, waiter -> waiter.holder().equals(pace.audit())));
    }

    /** Null when the audit already has a place that lasts until {@code due}, or the line is full. */
    @Nullable
    HostLease withPlaceInLine(String audit, long due, int graceMillis) {
        int place = indexOf(line, audit);
        if (place < 0 ? line.size() >= LONGEST_LINE : line.get(place).until() >= due + graceMillis / 2) return null;
        List<Claim> longer = new ArrayList<>(line);
        Claim claim = new Claim(audit, due + graceMillis);
        if (place < 0) longer.add(claim);
        else longer.set(place, claim);
        return new HostLease(nextStart, nextCoveredStart, pausedUntil, lastTurn, slots, longer);
    }

    HostLease released(String token, long pauseUntil) {
        return new HostLease(
                nextStart,
                nextCoveredStart,
                Math.max(pausedUntil, pauseUntil),
                lastTurn,
                without(slots, slot -> slot.holder().equals(token)),
                line);
    }

    private static int indexOf(List<Claim> claims, String holder) {
        for (int i = 0; i < claims.size(); i++) {
            if (claims.get(i).holder().equals(holder)) return i;
        }
        return -1;
    }

    private static List<Claim> without(List<Claim> claims, Predicate<Claim> unwanted) {
        List<Claim> rest = new ArrayList<>(claims);
        rest.removeIf(unwanted);
        return rest;
    }
}
