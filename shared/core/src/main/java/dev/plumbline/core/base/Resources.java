package dev.plumbline.core.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Files that ship in the jar. */
public final class Resources {
    private Resources() {}

    public static byte[] bytes(Class<?> neighbour, String name) {
        try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Class<?> neighbour, String name) {
        return new String(bytes(neighbour, name), UTF_8);
    }
}
