package dev.plumbline.core.fetch;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The time that a request has left. It stands still while the request waits for its turn. */
final class Deadline {
    private final ScheduledExecutorService timer;
    private final Runnable abort;
    private long leftMillis;
    private @Nullable ScheduledFuture<?> alarm;
    private volatile boolean passed;

    Deadline(ScheduledExecutorService timer, long millis, Runnable abort) {
        this.timer = timer;
        this.leftMillis = millis;
        this.abort = abort;
    }

    void resume() {
        alarm = timer.schedule(this::pass, leftMillis, TimeUnit.MILLISECONDS);
    }

    void pause() {
        if (alarm == null) return;
        leftMillis = alarm.getDelay(TimeUnit.MILLISECONDS);
        alarm.cancel(false);
        alarm = null;
    }

    boolean passed() {
        return passed;
    }

    private void pass() {
        passed = true;
        abort.run();
    }
}
