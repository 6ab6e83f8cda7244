package dev.plumbline.core.testing;

import dev.plumbline.core.store.Blobs;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An object store for tests that need no durability. */
public final class MemoryBlobs implements Blobs {
    private final Map<String, byte[]> objects = new ConcurrentHashMap<>();

    @Override
    public void put(String path, byte[] value) {
        objects.put(path, value);
    }

    @Override
    public byte[] get(String path) {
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
