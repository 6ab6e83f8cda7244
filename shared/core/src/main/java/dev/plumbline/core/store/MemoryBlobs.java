package dev.plumbline.core.store;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An object store that keeps nothing beyond the process. */
public final class MemoryBlobs implements Blobs {
    private final Map<String, byte[]> objects = new ConcurrentHashMap<>();

    @Override
    public void put(String path, byte[] value) {
        objects.put(path, value);
    }

    @Override
    public byte @Nullable [] get(String path) {
        return objects.get(path);
    }

    @Override
    public void deleteAll(String prefix) {
        objects.keySet().removeIf(path -> path.startsWith(prefix));
    }

    public Map<String, byte[]> all() {
        return Map.copyOf(objects);
    }
}
