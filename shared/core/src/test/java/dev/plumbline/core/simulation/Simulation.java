package dev.plumbline.core.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.store.MemoryBlobs;
import dev.plumbline.core.store.MemoryTable;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;

/**
 * Runs real code on many simulated machines, one at a time, in an order that the seed alone decides. Time is virtual:
 * a machine runs until it sleeps or calls a service, and then the next one that is due takes over.
 */
public final class Simulation {
    private static final long START_MILLIS =
            Instant.parse("2027-01-04T10:00:00Z").toEpochMilli();

    public final Random random;
    public final MemoryTable table = new MemoryTable();
    public final MemoryBlobs blobs = new MemoryBlobs();

    private final PriorityQueue<Wakeup> due =
            new PriorityQueue<>(Comparator.comparingLong(Wakeup::at).thenComparingLong(Wakeup::order));
    private final Semaphore idle = new Semaphore(0);
    private long now = START_MILLIS;
    private long order;
    private int faultsLeft;
    private Throwable failure;

    private record Wakeup(long at, long order, Runnable resume) {}

    /** What a fault throws when the machine lives on. */
    public static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** What every call of a dead machine throws, so that not even its finally blocks have any effect. */
    public static final class Crash extends Error {
        private static final long serialVersionUID = 1L;
    }

    /** Faults stop after so many, as an outage does. */
    public Simulation(long seed, int faults) {
        // Random's first values are alike for seeds that are.
        random = new Random(new java.util.SplittableRandom(seed).nextLong());
        faultsLeft = faults;
    }

    public long now() {
        return now;
    }

    /** Whether a fault of this likelihood happens now. */
    public boolean strikes(double likelihood) {
        return faultsLeft > 0 && random.nextDouble() < likelihood && faultsLeft-- > 0;
    }

    public void spawn(long delayMillis, Runnable work) {
        due.add(new Wakeup(
                now + delayMillis,
                order++,
                () -> Thread.startVirtualThread(() -> {
                    try {
                        work.run();
                    } catch (Throwable unexpected) {
                        failure = unexpected;
                    }
                    handOver();
                })));
    }

    public void pause(long millis) {
        long at = now + Math.max(0, millis);
        if (due.isEmpty() || at < due.peek().at()) {
            now = at;
            return;
        }
        Semaphore turn = new Semaphore(0);
        due.add(new Wakeup(at, order++, turn::release));
        handOver();
        turn.acquireUninterruptibly();
    }

    /** Calls {@code sweep} each minute until {@code done}, and fails if that takes a simulated day. */
    public void sweepUntil(BooleanSupplier done, Runnable sweep) {
        spawn(60_000, () -> {
            if (done.getAsBoolean()) return;
            assertThat(now - START_MILLIS)
                    .as("the work ends")
                    .isLessThan(Duration.ofDays(1).toMillis());
            sweepUntil(done, sweep);
            survives(sweep);
        });
    }

    public static boolean survives(Runnable work) {
        try {
            work.run();
            return true;
        } catch (Fault | Crash injected) {
            return false;
        }
    }

    /** Returns when nothing is left to do. */
    public void run() {
        handOver();
        idle.acquireUninterruptibly();
        if (failure != null) throw new AssertionError(failure);
    }

    private void handOver() {
        Wakeup next = failure == null ? due.poll() : null;
        if (next == null) {
            idle.release();
            return;
        }
        now = next.at();
        next.resume().run();
    }

    /** Runs seeds 1 to {@code count}, or the one that the property plumbline.seed names. */
    public static void forSeeds(int count, java.util.function.LongConsumer scenario) {
        Long only = Long.getLong("plumbline.seed");
        (only == null ? LongStream.rangeClosed(1, count) : LongStream.of(only)).forEach(seed -> {
            try {
                scenario.accept(seed);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Failed with -Dplumbline.seed=" + seed + ": " + e.getMessage(), e);
            }
        });
    }
}
