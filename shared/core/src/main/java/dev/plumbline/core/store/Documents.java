package dev.plumbline.core.store;

import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Immutable records in a {@link Table}. */
public final class Documents {
    private final Table table;

    /** Every step reads its audit's state and its host's lease, and mostly finds what was here a moment ago. */
    private volatile @Nullable Known latest;

    @SuppressWarnings("ArrayRecordComponent")
    private record Known(byte[] stored, Object record) {}

    public Documents(Table table) {
        this.table = table;
    }

    public <T> Optional<T> get(Key key, Class<T> type) {
        return Optional.ofNullable(table.get(key)).map(item -> open(item, type));
    }

    /** Stores the record unless the key is taken, and says whether it did. */
    public boolean create(Key key, Object value, @Nullable Instant discardAfter) {
        return table.put(key, Codec.encode(value), null, discardAfter);
    }

    /**
     * Applies a change to the latest state of a record, again and again until no other write came between. The change
     * is given null when there is no record, and returns null to leave things as they are. A write can succeed and
     * seem lost, so a change must recognise its own effect, by an id, rather than repeat it.
     *
     * @return what was written, if anything was
     */
    public <T> Optional<T> update(Key key, Class<T> type, @Nullable Instant discardAfter, Change<T> change) {
        while (true) {
            Item seen = table.get(key);
            T next = change.apply(seen == null ? null : open(seen, type));
            if (next == null) return Optional.empty();
            byte[] stored = Codec.encode(next);
            latest = new Known(stored, next);
            if (table.put(key, stored, seen == null ? null : seen.version(), discardAfter)) {
                return Optional.of(next);
            }
        }
    }

    public <T> Stream<T> withPrefix(String partition, String prefix, Class<T> type) {
        return table.withPrefix(partition, prefix).map(item -> Codec.decode(item.value(), type));
    }

    public void delete(Key key) {
        table.delete(key);
    }

    private <T> T open(Item item, Class<T> type) {
        Known known = latest;
        if (known != null && type.isInstance(known.record()) && Arrays.equals(known.stored(), item.value()))
            return type.cast(known.record());
        T record = Codec.decode(item.value(), type);
        latest = new Known(item.value(), record);
        return record;
    }

    @FunctionalInterface
    public interface Change<T> {
        @Nullable
        T apply(@Nullable T current);
    }
}
