package dev.plumbline.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A file named on the command line; {@code -} is standard input. */
public final class UserFile {
    private static final int LARGEST = 64 << 20;

    private UserFile() {}

    public static byte[] bytes(Path file) {
        try (InputStream in = open(file)) {
            byte[] bytes = in.readNBytes(LARGEST + 1);
            if (bytes.length > LARGEST) throw new BadInput(file + " is larger than 64 MiB; split it.");
            return bytes;
        } catch (IOException e) {
            throw new BadInput(file + " cannot be read.");
        }
    }

    public static InputStream open(Path file) throws IOException {
        if (file.toString().equals("-")) return System.in;
        if (Files.isDirectory(file)) throw new BadInput(file + " is a folder, not a file.");
        if (!Files.exists(file)) throw new BadInput("There is no file " + file + ".");
        return Files.newInputStream(file);
    }

    public static String text(Path file) {
        return text(bytes(file));
    }

    public static String text(byte[] bytes) {
        try (Reader reader = reader(new ByteArrayInputStream(bytes))) {
            return reader.readAllAsString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** UTF-8, or the UTF-16 that Excel and PowerShell announce with a byte order mark. */
    public static Reader reader(InputStream in) throws IOException {
        var marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(marked, Charset.forName(requireNonNullElse(marked.getBOMCharsetName(), "UTF-8")));
    }
}
