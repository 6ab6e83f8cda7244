package dev.plumbline.export;

import java.io.IOException;
import java.io.OutputStream;

/**
 * One way to write a report. To add a format, implement this in a class marked {@code @AutoService(Format.class)}.
 * Every format is instantiated at start-up, so keep libraries out of its fields and constructor.
 */
public interface Format {
    /** As given to {@code --format} and {@code ?format=}. */
    String name();

    String mediaType();

    /** Of a file in this format, without the dot. */
    default String extension() {
        return name();
    }

    /** Whether it would garble a terminal. */
    default boolean isBinary() {
        return false;
    }

    /** Flushes the stream, and leaves it open. */
    void write(Export export, OutputStream out) throws IOException;
}
