package dev.plumbline.service.billing;

import java.time.Instant;

/**
 * What Stripe says of one payment. These records lie apart from the account's, outlive it, and hold no name or address.
 *
 * @param reversedCents in refunds that stand, and in disputes that are not won
 */
public record Payment(String id, String account, long credits, long paidCents, long reversedCents, Instant at) {
    public static final String PARTITION = "payments";

    /** In proportion, rounded against the buyer by less than one credit. */
    long reversedCredits() {
        return Math.min(credits, Math.ceilDiv(credits * reversedCents, paidCents));
    }
}
