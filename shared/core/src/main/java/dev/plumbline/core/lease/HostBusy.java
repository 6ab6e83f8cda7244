package dev.plumbline.core.lease;

import java.time.Duration;

/** The host has no turn for us soon. Nothing was sent; try again later. */
public final class HostBusy extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Duration retryAfter;
    private final boolean paused;

    HostBusy(long retryAfterMillis, boolean paused) {
        super("The host is busy", null, false, false);
        this.retryAfter = Duration.ofMillis(retryAfterMillis);
        this.paused = paused;
    }

    public Duration retryAfter() {
        return retryAfter;
    }

    /** Whether the host itself asked for the wait. */
    public boolean isPaused() {
        return paused;
    }
}
