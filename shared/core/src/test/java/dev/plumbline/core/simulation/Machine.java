package dev.plumbline.core.simulation;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Item;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.time.Instant;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One process of a {@link Simulation}: its clock is skewed, its calls take time and can fail, and it can die. */
public final class Machine implements Time, Table {
    private static final int MOST_SKEW_MILLIS = 5;

    private final Cloud cloud;
    private final Simulation simulation;
    private final int skewMillis;
    private boolean dead;

    Machine(Cloud cloud) {
        this.cloud = cloud;
        this.simulation = cloud.simulation;
        this.skewMillis = simulation.random.nextInt(MOST_SKEW_MILLIS + 1);
    }

    public Backend backend() {
        Blobs blobs = new Blobs() {
            @Override
            public void put(String path, byte[] value) {
                write(() -> simulation.blobs.put(path, value));
            }

            @Override
            public byte[] get(String path) {
                return call(() -> simulation.blobs.get(path));
            }

            @Override
            public void deleteAll(String prefix) {
                write(() -> simulation.blobs.deleteAll(prefix));
            }
        };
        return new Backend(this, blobs, (step, delay) -> write(() -> cloud.enqueue(step, delay)), this);
    }

    public PoliteFetcher fetcher() {
        Fetcher network = (request, beforeSend) -> {
            // A connection, or a class that is loaded, can take longer than the lease's margin.
            pause(simulation.random.nextInt(10) == 0 ? simulation.random.nextInt(400) : 1);
            beforeSend.run();
            return cloud.serve(request);
        };
        return new PoliteFetcher(network, new Leases(this, this, LeaseTiming.MANY_MACHINES));
    }

    Cloud cloud() {
        return cloud;
    }

    boolean isDead() {
        return dead;
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(simulation.now() + skewMillis);
    }

    @Override
    public void sleepUntil(long epochMillis) {
        pause(epochMillis - millis());
    }

    @Override
    public Item get(Key key) {
        return call(() -> simulation.table.get(key));
    }

    @Override
    public boolean put(Key key, byte[] value, String expectedVersion, Instant discardAfter) {
        return call(() -> cloud.put(key, value, expectedVersion));
    }

    @Override
    public void delete(Key key) {
        write(() -> simulation.table.delete(key));
    }

    @Override
    public Stream<Item> range(String partition, String from, String to) {
        return call(() -> simulation.table.range(partition, from, to));
    }

    private void write(Runnable effect) {
        var _ = call(() -> {
            effect.run();
            return true;
        });
    }

    /** A fault before the effect is throttling, and one after it is a success that reports failure. */
    private <T> T call(Supplier<T> effect) {
        travel();
        T result = effect.get();
        travel();
        return result;
    }

    private void travel() {
        pause(simulation.random.nextInt(50) == 0 ? simulation.random.nextInt(150) : simulation.random.nextInt(4));
        if (simulation.strikes(0.002)) throw new Simulation.Fault();
        dead = simulation.strikes(0.002);
        if (dead) throw new Simulation.Crash();
    }

    private void pause(long millis) {
        if (dead) throw new Simulation.Crash();
        simulation.pause(millis);
    }
}
