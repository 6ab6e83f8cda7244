package dev.plumbline.export;

import dev.plumbline.core.base.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all: what was there stays until the new content is complete. */
public final class OutputFile {
    /** Writes to a stream that it leaves open. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFile() {}

    /** Refuses a path that cannot be written, so that this is known before any long work. */
    public static void check(Path file) {
        if (Files.isDirectory(file)) {
            throw refusal(file, "it is a folder");
        }
        Path existing = file.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.exists(file) && !Files.isDirectory(existing)) {
            throw refusal(file, existing + " is not a folder");
        }
        if (!Files.isWritable(existing)) {
            throw refusal(file, "permission denied");
        }
    }

    /** Makes any folders that are missing. */
    public static void write(Path file, Content content) {
        check(file);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a named pipe, such as /dev/stdout, must not be replaced.
                writeDirectly(file, StandardOpenOption.WRITE, content);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (FileSystemException e) {
            throw refusal(file, e.getReason() == null ? "its folder takes no new files" : e.getReason());
        } catch (IOException e) {
            throw refusal(file, String.valueOf(e.getMessage()));
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path partial = file.resolveSibling(".plumbline-" + UUID.randomUUID() + ".partial");
        Files.createDirectories(partial.getParent());
        partial.toFile().deleteOnExit();
        try {
            writeDirectly(partial, StandardOpenOption.CREATE_NEW, content);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void writeDirectly(Path file, StandardOpenOption mode, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, mode), 1 << 16)) {
            content.writeTo(out);
        }
    }

    private static BadInput refusal(Path file, String reason) {
        return new BadInput("Cannot write " + file + ": " + reason + ".");
    }
}
