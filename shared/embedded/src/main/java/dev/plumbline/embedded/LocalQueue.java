package dev.plumbline.embedded;

import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The queue of one process. It keeps nothing: after a restart, what is pending is read from storage. */
public final class LocalQueue implements StepQueue, AutoCloseable {
    private final ScheduledThreadPoolExecutor free;
    private final ScheduledThreadPoolExecutor paid;
    private volatile @Nullable Consumer<Step> worker;

    /** Free audits have workers of their own, so that neither kind starves the other. */
    public LocalQueue(int workers) {
        free = new ScheduledThreadPoolExecutor(
                workers, Thread.ofPlatform().daemon().name("free-", 1).factory());
        paid = new ScheduledThreadPoolExecutor(
                workers, Thread.ofPlatform().daemon().name("worker-", 1).factory());
    }

    /**
     * Starts delivering. Steps sent before this are dropped.
     *
     * @param onFailure told of a step that threw; it may send the step again, as a recovery
     */
    public void deliverTo(Consumer<Step> handler, BiConsumer<Step, Throwable> onFailure) {
        worker = step -> {
            try {
                handler.accept(step);
            } catch (RuntimeException | Error e) {
                if (!paid.isShutdown()) onFailure.accept(step, e);
            }
        };
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A step's failure goes to onFailure.
    public void send(Step step, Duration delay) {
        Consumer<Step> handler = worker;
        try {
            if (handler != null)
                (step.free() ? free : paid)
                        .schedule(() -> handler.accept(step), delay.toMillis(), TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException closed) {
            // The step stays pending in storage.
        }
    }

    /** Gives the steps that are running a moment to store what they have and to free their leases. */
    @Override
    public void close() {
        paid.shutdownNow();
        free.shutdownNow();
        try {
            if (paid.awaitTermination(2, TimeUnit.SECONDS)) free.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
