package dev.plumbline.core.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;

/** What the first bytes of a body show it to be. */
public record BodySample(boolean html) {
    public static BodySample of(byte[] firstBytes) {
        String start = new String(firstBytes, 0, Math.min(firstBytes.length, 512), UTF_8)
                .replace("\uFEFF", "")
                .stripLeading()
                .toLowerCase(Locale.ROOT);
        return new BodySample(start.startsWith("<!doctype html") || start.startsWith("<html"));
    }
}
