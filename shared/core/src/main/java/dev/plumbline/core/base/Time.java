package dev.plumbline.core.base;

import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.locks.LockSupport;

/** The clock, injected so that tests and the simulation can own it. */
public interface Time extends InstantSource {
    Time SYSTEM = new Time() {
        // No finer than what is stored, so that a record equals its stored copy.
        @Override
        public Instant instant() {
            return Instant.ofEpochMilli(millis());
        }

        @Override
        public long millis() {
            return System.currentTimeMillis();
        }

        @Override
        public void sleepUntil(long epochMillis) {
            for (long left = epochMillis - millis(); left > 0; left = epochMillis - millis()) {
                if (Thread.currentThread().isInterrupted())
                    throw new java.util.concurrent.CancellationException("Interrupted");
                LockSupport.parkNanos(left * 1_000_000);
            }
        }
    };

    void sleepUntil(long epochMillis);
}
