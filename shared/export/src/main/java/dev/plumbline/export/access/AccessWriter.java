package dev.plumbline.export.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.base.Json;
import dev.plumbline.export.Destination;
import dev.plumbline.export.table.CsvFormat;
import dev.plumbline.export.table.CsvWriter;
import dev.plumbline.export.table.XlsxFormat;
import dev.plumbline.export.table.XlsxWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes access rows as they come. Closing finishes the file, and leaves the stream open. */
public abstract class AccessWriter implements java.io.Closeable {
    public enum Form {
        TABLE("text/plain; charset=utf-8"),
        JSONL("application/x-ndjson"),
        CSV(new CsvFormat().mediaType()),
        XLSX(new XlsxFormat().mediaType());

        public final String mediaType;

        Form(String mediaType) {
            this.mediaType = mediaType;
        }

        public static Form ofFileName(String name) {
            return Stream.of(values())
                    .filter(form -> name.toUpperCase(Locale.ROOT).endsWith("." + form))
                    .findFirst()
                    .orElse(TABLE);
        }
    }

    /** {@code rows} is how many there will be: a table of one site has room for every bot. */
    public static AccessWriter open(
            Form form, OutputStream out, Destination destination, AccessOptions options, int rows) throws IOException {
        return switch (form) {
            case TABLE ->
                new AccessText(out, destination, rows == 1 || options.paths().size() > 1 || options.raw());
            case CSV -> new AccessSheet(destination.isFile() ? CsvWriter.toFile(out) : CsvWriter.toPipe(out), options);
            case XLSX -> new AccessSheet(new XlsxWriter(out), options);
            case JSONL ->
                new AccessWriter() {
                    @Override
                    void append(AccessRow row) throws IOException {
                        out.write((Json.write(row) + "\n").getBytes(UTF_8));
                    }

                    @Override
                    public void close() throws IOException {
                        out.flush();
                    }
                };
        };
    }

    public final void write(AccessRow row) {
        try {
            append(row);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    abstract void append(AccessRow row) throws IOException;
}
