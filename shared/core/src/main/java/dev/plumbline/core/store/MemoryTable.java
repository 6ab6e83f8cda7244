package dev.plumbline.core.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table that keeps nothing beyond the process. */
public final class MemoryTable implements Table {
    private final Map<String, NavigableMap<String, Item>> partitions = new TreeMap<>();
    private long writes;

    @Override
    public synchronized @Nullable Item get(Key key) {
        return partition(key.partition()).get(key.sort());
    }

    @Override
    public synchronized boolean put(
            Key key, byte[] value, @Nullable String expectedVersion, @Nullable Instant discardAfter) {
        if (value.length > MAX_VALUE_BYTES) throw new IllegalArgumentException("Too large for a table: " + key);
        Item current = get(key);
        if (!Objects.equals(current == null ? null : current.version(), expectedVersion)) return false;
        partition(key.partition()).put(key.sort(), new Item(key, Long.toString(++writes), value));
        return true;
    }

    @Override
    public synchronized void delete(Key key) {
        partition(key.partition()).remove(key.sort());
    }

    @Override
    public synchronized Stream<Item> range(String partition, String from, String to) {
        return List.copyOf(partition(partition).subMap(from, true, to, true).values()).stream();
    }

    public synchronized List<Item> all() {
        return partitions.values().stream()
                .flatMap(items -> items.values().stream())
                .toList();
    }

    private NavigableMap<String, Item> partition(String name) {
        return partitions.computeIfAbsent(name, _ -> new TreeMap<>());
    }
}
