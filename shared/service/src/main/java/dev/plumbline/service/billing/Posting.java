package dev.plumbline.service.billing;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Locale;

/**
 * One line of a statement.
 *
 * @param reference what it is for: a payment, a grant, an audit or an access check
 * @param credits negative when they were taken
 * @param balance after this line
 */
public record Posting(
        long number, Instant at, Kind kind, String reference, String description, long credits, long balance) {
    public enum Kind {
        PURCHASE,
        /** A refund or a dispute. */
        REVERSAL,
        GRANT,
        CHARGE;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Sorts the newest first. */
    public String cursor() {
        return "%016x".formatted(Long.MAX_VALUE - number);
    }
}
