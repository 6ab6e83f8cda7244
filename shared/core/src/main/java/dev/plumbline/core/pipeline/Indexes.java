package dev.plumbline.core.pipeline;

import dev.plumbline.core.store.Key;
import java.time.Instant;

/** The two lists that the sweeper works from. */
final class Indexes {
    static final String ACTIVE = "active";
    static final String EXPIRY = "expiry";

    /**
     * An audit that is not yet known to be finished.
     *
     * @param position how far it had come when the sweeper last saw it move
     */
    record Active(String audit, String position, Instant since) {
        Key key() {
            return new Key(ACTIVE, audit);
        }
    }

    /** An audit to erase. It names the prefix because the audit's own state may be gone by then. */
    record Expiry(String audit, String prefix, Instant due) {
        Key key() {
            return new Key(EXPIRY, sortOf(due) + "#" + audit);
        }

        static String sortOf(Instant due) {
            return Long.toString(due.getEpochSecond());
        }
    }

    private Indexes() {}
}
