package dev.plumbline.core.store;

import org.jspecify.annotations.Nullable;

/** Large values by path. A reader sees the whole of a value or none of it. */
public interface Blobs {
    void put(String path, byte[] value);

    byte @Nullable [] get(String path);

    /** Deletes everything below a prefix that ends in a slash. */
    void deleteAll(String prefix);
}
