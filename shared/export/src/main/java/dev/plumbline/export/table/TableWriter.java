package dev.plumbline.export.table;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes rows as they come. Closing finishes the file, and leaves the stream under it open. */
public interface TableWriter extends Closeable {
    /** Starts a table. A CSV file holds one, a workbook any number. */
    void table(String name, List<String> headers) throws IOException;

    /** Numbers and booleans keep their type, null is an empty cell, and anything else is its text, never a formula. */
    void row(List<? extends @Nullable Object> cells) throws IOException;

    default void row(@Nullable Object... cells) throws IOException {
        row(Arrays.asList(cells));
    }
}
