package dev.plumbline.core.store;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records in a {@link Table}. */
public final class Documents {
    private final Table table;

    public Documents(Table table) {
        this.table = table;
    }

    public <T> Optional<T> get(Key key, Class<T> type) {
        return Optional.ofNullable(table.get(key)).map(item -> Codec.decode(item.value(), type));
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
            T next = change.apply(seen == null ? null : Codec.decode(seen.value(), type));
            if (next == null) return Optional.empty();
            if (table.put(key, Codec.encode(next), seen == null ? null : seen.version(), discardAfter)) {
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

    @FunctionalInterface
    public interface Change<T> {
        @Nullable
        T apply(@Nullable T current);
    }
}
