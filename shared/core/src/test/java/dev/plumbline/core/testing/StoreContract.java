package dev.plumbline.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.lease.HostBusy;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.Pace;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the pipeline relies on in a table and an object store. Every set of adapters runs it. */
public abstract class StoreContract {
    private static final int RACERS = 16;

    private final String partition = "contract-" + UUID.randomUUID();
    private final Key key = new Key(partition, "one");

    protected abstract Table table();

    protected abstract Blobs blobs();

    @Test
    void aCreateWinsOnlyOnce() {
        assertThat(table().get(key)).isNull();
        assertThat(table().put(key, new byte[] {1}, null, null)).isTrue();
        assertThat(table().put(key, new byte[] {2}, null, null)).isFalse();
        assertThat(table().get(key).value()).containsExactly(1);
    }

    @Test
    void aWriteFromAnOldVersionLoses() {
        table().put(key, new byte[] {1}, null, null);
        String first = table().get(key).version();
        assertThat(table().put(key, new byte[] {2}, first, null)).isTrue();
        assertThat(table().put(key, new byte[] {3}, first, null)).isFalse();
        table().delete(key);
        table().delete(key);
        assertThat(table().put(key, new byte[] {4}, first, null)).isFalse();
        table().put(key, new byte[] {1}, null, null);
        assertThat(table().get(key).version()).isNotEqualTo(first);
    }

    @Test
    void aRangeIsWholeAndInOrderAcrossPages() {
        List<String> sorts = IntStream.range(100, 230).mapToObj(n -> "a#" + n).toList();
        sorts.reversed().forEach(sort -> table().put(new Key(partition, sort), new byte[10_000], null, null));
        table().put(
                        new Key(partition, "b"),
                        new byte[Table.MAX_VALUE_BYTES],
                        null,
                        Instant.now().plusSeconds(3600));
        table().put(new Key(partition + "x", "a#150"), new byte[1], null, null);

        assertThat(table().withPrefix(partition, "a#").map(item -> item.key().sort()))
                .isEqualTo(sorts);
        assertThat(table().range(partition, "a#110", "a#112")).hasSize(3);
        assertThat(table().withPrefix(partition, "")).hasSize(131);
        table().deletePartition(partition);
        assertThat(table().withPrefix(partition, "")).isEmpty();
        assertThat(table().withPrefix(partition + "x", "")).hasSize(1);
    }

    @Test
    void objectsAreReplacedWholeAndErasedByPrefix() {
        blobs().put(partition + "/a/one", new byte[] {1, 2, 3});
        blobs().put(partition + "/a/one", new byte[] {4});
        blobs().put(partition + "/a/deep/two", new byte[2_000_000]);
        blobs().put(partition + "/ab/three", new byte[] {5});
        assertThat(blobs().get(partition + "/a/one")).containsExactly(4);
        assertThat(blobs().get(partition + "/a/deep/two")).hasSize(2_000_000);

        blobs().deleteAll(partition + "/a/");
        blobs().deleteAll(partition + "/a/");
        assertThat(blobs().get(partition + "/a/one")).isNull();
        assertThat(blobs().get(partition + "/a/deep/two")).isNull();
        assertThat(blobs().get(partition + "/ab/three")).containsExactly(5);
    }

    @Test
    void racingCreatesHaveOneWinner() throws Exception {
        for (int round = 0; round < 5; round++) {
            Key contested = new Key(partition, "race" + round);
            assertThat(race(racer -> table().put(contested, new byte[] {(byte) racer}, null, null)))
                    .isEqualTo(1);
        }
    }

    @Test
    void racingThreadsGetExactlyTheLeasesSlots() throws Exception {
        Leases leases = new Leases(table(), Time.SYSTEM, LeaseTiming.MANY_MACHINES);
        for (int round = 0; round < 5; round++) {
            Pace pace = new Pace(partition + round, "audit", 3, 50, 0, true);
            long granted = race(_ -> {
                try {
                    leases.take(pace, 60_000, 0);
                    return true;
                } catch (HostBusy busy) {
                    return false;
                }
            });
            assertThat(granted).isEqualTo(3);
        }
    }

    private static long race(IntPredicate attempt) throws Exception {
        java.util.concurrent.CyclicBarrier start = new java.util.concurrent.CyclicBarrier(RACERS);
        List<Callable<Boolean>> racers = IntStream.range(0, RACERS)
                .<Callable<Boolean>>mapToObj(racer -> () -> {
                    start.await();
                    return attempt.test(racer);
                })
                .toList();
        try (ExecutorService threads = Executors.newFixedThreadPool(RACERS)) {
            return threads.invokeAll(racers).stream().filter(Future::resultNow).count();
        }
    }
}
