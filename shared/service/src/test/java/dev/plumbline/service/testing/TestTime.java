package dev.plumbline.service.testing;

import dev.plumbline.core.base.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** The real clock, which a test can put forward. */
public final class TestTime implements Time {
    private final AtomicLong ahead = new AtomicLong();

    public void advance(Duration by) {
        ahead.addAndGet(by.toMillis());
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(System.currentTimeMillis() + ahead.get());
    }

    @Override
    public void sleepUntil(long epochMillis) {
        Time.SYSTEM.sleepUntil(epochMillis - ahead.get());
    }
}
