package dev.plumbline.render;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import dev.plumbline.core.stage.Renderer;
import dev.plumbline.core.stage.Snapshot;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Renders one page at a time in one browser, which starts when it is first needed and again after it has died. */
public final class ChromiumRenderer implements Renderer, AutoCloseable {
    private static final Duration PAGE_LIMIT = Duration.ofSeconds(30);
    /** For the snapshot, the screenshot and the second load, after which the browser is taken to be stuck. */
    private static final Duration GRACE = Duration.ofSeconds(60);

    private final Chromium.Setup setup;
    private final Duration limit;
    private final ReentrantLock turn = new ReentrantLock(true);
    private volatile @Nullable Chromium chromium;
    private volatile int version;

    public ChromiumRenderer(Chromium.Setup setup) {
        this(setup, PAGE_LIMIT);
    }

    ChromiumRenderer(Chromium.Setup setup, Duration limit) {
        this.setup = setup;
        this.limit = limit;
    }

    /** Starts the browser if it has never run, and throws {@link BadInput} if it cannot. */
    @Override
    public int chromeVersion() {
        return version != 0 ? version : inTurn(Chromium::version);
    }

    @Override
    public Snapshot render(Job job) {
        try (Downloads downloads = new Downloads(job.network())) {
            return inTurn(running -> watched(running, job, downloads));
        }
    }

    private Snapshot watched(Chromium running, Job job, Downloads downloads) {
        CompletableFuture<Boolean> done = new CompletableFuture<Boolean>()
                .completeOnTimeout(false, limit.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS);
        var _ = done.thenAccept(inTime -> {
            if (!inTime) running.kill();
        });
        try {
            return snapshot(running.browser, job, downloads);
        } catch (TimeoutError stuck) {
            return Snapshot.failed("A script kept the page from ever answering.");
        } catch (PlaywrightException crashed) {
            chromium = null;
            running.close();
            return Snapshot.failed("The browser crashed on this page.");
        } finally {
            done.complete(true);
        }
    }

    private Snapshot snapshot(Browser browser, Job job, Downloads downloads) {
        Snapshot first;
        try (Tab tab = new Tab(browser, job, downloads)) {
            first = tab.snapshot(tab.load(limit));
        }
        if (!first.settled() || !downloads.startReplayIfDelayed()) return first;
        // Our own pacing held the page up, so it is timed again from what was downloaded.
        try (Tab tab = new Tab(browser, job, downloads)) {
            return first.withVitals(tab.load(limit) ? tab.vitals() : null);
        } catch (TimeoutError stuck) {
            return first.withVitals(null);
        }
    }

    private <T> T inTurn(Function<Chromium, T> work) {
        turn.lock();
        try {
            Chromium running = chromium;
            if (running == null) {
                running = new Chromium(setup);
                chromium = running;
                version = running.version();
            }
            return work.apply(running);
        } finally {
            turn.unlock();
        }
    }

    @Override
    public void close() {
        Chromium running = chromium;
        if (running == null) return;
        if (!turn.tryLock()) {
            running.kill();
            return;
        }
        try {
            chromium = null;
            running.close();
        } finally {
            turn.unlock();
        }
    }
}
