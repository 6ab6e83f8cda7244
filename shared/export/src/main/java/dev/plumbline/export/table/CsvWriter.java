package dev.plumbline.export.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** RFC 4180 in UTF-8. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
public final class CsvWriter implements TableWriter {
    private static final String FORMULA_STARTS = "=+-@";

    private final Writer out;
    private final StringBuilder line = new StringBuilder();
    private final boolean byteOrderMark;

    private CsvWriter(OutputStream out, boolean byteOrderMark) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
        this.byteOrderMark = byteOrderMark;
    }

    /** Starts with a byte order mark, without which Excel misreads accents. */
    public static CsvWriter toFile(OutputStream out) {
        return new CsvWriter(out, true);
    }

    /** Has no byte order mark, which other programs would take for part of the first header. */
    public static CsvWriter toPipe(OutputStream out) {
        return new CsvWriter(out, false);
    }

    @Override
    public void table(String name, List<String> headers) throws IOException {
        if (byteOrderMark) {
            out.write('\ufeff');
        }
        row(headers);
    }

    @Override
    public void row(List<? extends @Nullable Object> cells) throws IOException {
        // The library appends a character at a time, and a Writer would take its lock for each.
        line.setLength(0);
        boolean first = true;
        for (Object cell : cells) {
            CSVFormat.RFC4180.print(cell == null || cell instanceof Number ? cell : inert(cell), line, first);
            first = false;
        }
        out.append(line.append("\r\n"));
    }

    private static String inert(Object cell) {
        String text = Cells.text(cell);
        String start = text.stripLeading();
        return !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
    }

    @Override
    public void close() throws IOException {
        out.flush();
    }
}
