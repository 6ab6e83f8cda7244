package dev.plumbline.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page of a long list.
 *
 * @param next the {@code cursor} that gives the next page; null on the last
 */
public record Slice<T>(List<T> items, @Nullable String next) {
    private static final int DEFAULT_ITEMS = 100;
    private static final int MAX_ITEMS = 1_000;
    private static final int MAX_BYTES = 3_000_000;

    /** For a list that no longer changes. The cursor is an index. */
    public static <T> Slice<T> ofList(List<T> all, Fields query) {
        return byIndex(from -> all.stream().skip(from), query);
    }

    /** As {@link #ofList}, for a list that is read from an index on. */
    public static <T> Slice<T> byIndex(IntFunction<Stream<T>> rest, Fields query) {
        int from = query.number("cursor", 0, 0, Integer.MAX_VALUE);
        return take(rest.apply(from).iterator(), query, (item, taken) -> Integer.toString(from + taken));
    }

    /** For stored items, read from {@link #cursor} on. The cursor is the first id of the next page. */
    public static <T> Slice<T> ofStream(Stream<T> fromCursor, Function<T, String> id, Fields query) {
        return take(fromCursor.iterator(), query, (item, taken) -> id.apply(item));
    }

    public static String cursor(Fields query) {
        String cursor = query.text("cursor");
        if (!cursor.matches("[a-z0-9]{0,64}")) throw new BadInput("Give cursor exactly as the last page gave next.");
        return cursor;
    }

    private static <T> Slice<T> take(Iterator<T> rest, Fields query, BiFunction<T, Integer, String> cursorOf) {
        int limit = query.number("limit", DEFAULT_ITEMS, 1, MAX_ITEMS);
        List<T> items = new ArrayList<>();
        long bytes = 0;
        while (rest.hasNext()) {
            T item = rest.next();
            bytes += Json.write(requireNonNull(item)).getBytes(UTF_8).length;
            if (items.size() == limit || (bytes > MAX_BYTES && !items.isEmpty())) {
                return new Slice<>(items, cursorOf.apply(item, items.size()));
            }
            items.add(item);
        }
        return new Slice<>(items, null);
    }
}
