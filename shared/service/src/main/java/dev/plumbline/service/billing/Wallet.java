package dev.plumbline.service.billing;

import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An account's credits.
 *
 * @param balance negative when a refund took back credits that were already spent
 * @param holds credits set aside for running work, by its id
 * @param last the latest posting, which may not have reached the statement yet
 */
public record Wallet(
        long balance, Map<String, Long> holds, @Nullable Posting last) {
    static final Wallet EMPTY = new Wallet(0, Map.of(), null);

    public long held() {
        return holds.values().stream().mapToLong(Long::longValue).sum();
    }

    public long available() {
        return balance - held();
    }

    Wallet holding(String id, long credits) {
        Map<String, Long> more = new TreeMap<>(holds);
        more.put(id, credits);
        return new Wallet(balance, more, last);
    }

    Wallet releasing(String id) {
        Map<String, Long> fewer = new TreeMap<>(holds);
        fewer.remove(id);
        return new Wallet(balance, fewer, last);
    }

    Wallet posting(Instant at, Posting.Kind kind, String reference, String description, long credits) {
        if (credits == 0) return this;
        long number = last == null ? 1 : last.number() + 1;
        return new Wallet(
                balance + credits,
                holds,
                new Posting(number, at, kind, reference, description, credits, balance + credits));
    }
}
