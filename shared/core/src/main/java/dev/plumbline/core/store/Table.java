package dev.plumbline.core.store;

import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Small values with strongly consistent reads and one kind of write: compare and set. */
public interface Table {
    int MAX_VALUE_BYTES = 350_000;

    @Nullable
    Item get(Key key);

    /**
     * Writes if the item is still at {@code expectedVersion}, or, when that is null, if there is none. An adapter that
     * retries must recognise its own earlier write. After an exception the write may or may not have happened.
     *
     * @param discardAfter from when the store may drop the item; until it does, the item still reads back
     * @return whether this write won
     */
    boolean put(Key key, byte[] value, @Nullable String expectedVersion, @Nullable Instant discardAfter);

    void delete(Key key);

    /** The items with {@code from <= sort <= to}, in order, read a page at a time as the stream is consumed. */
    Stream<Item> range(String partition, String from, String to);

    default Stream<Item> withPrefix(String partition, String prefix) {
        return range(partition, prefix.isEmpty() ? " " : prefix, prefix + "\u007f");
    }

    default void deletePartition(String partition) {
        withPrefix(partition, "").forEach(item -> delete(item.key()));
    }
}
