package dev.plumbline.export.table;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** A workbook with a sheet per table. A table too long for one sheet goes on in the next. */
public final class XlsxWriter implements TableWriter {
    private static final int LONGEST_CELL = 32_767;
    private static final int ROWS_IN_MEMORY = 500;
    private static final int WIDEST_COLUMN = 60;
    /** Spreadsheets read {@code _x0041_} as "A" unless its underscore is itself written in that way. */
    private static final Pattern ESCAPE_LOOKALIKE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final Workbook workbook;
    private final int rowsPerSheet;
    private @Nullable Sheet sheet;

    public XlsxWriter(OutputStream out) {
        this(out, Worksheet.MAX_ROWS);
    }

    XlsxWriter(OutputStream out, int rowsPerSheet) {
        this.workbook = new Workbook(out, "Plumbline", null);
        this.rowsPerSheet = rowsPerSheet;
        workbook.setCompressionLevel(java.util.zip.Deflater.BEST_SPEED);
    }

    @Override
    public void table(String name, List<String> headers) throws IOException {
        begin(name, 1, headers);
    }

    @Override
    public void row(List<? extends @Nullable Object> cells) throws IOException {
        Sheet current = requireNonNull(sheet, "a row needs a table");
        if (current.rows == rowsPerSheet) {
            current = begin(current.name, current.part + 1, current.headers);
        }
        current.add(cells);
    }

    private Sheet begin(String name, int part, List<String> headers) throws IOException {
        if (sheet != null) {
            sheet.finish();
        }
        sheet = new Sheet(name, part, headers);
        sheet.add(headers);
        return sheet;
    }

    @Override
    public void close() throws IOException {
        if (sheet != null) {
            sheet.finish();
        }
        workbook.finish();
    }

    private static String storable(Object cell) {
        String text = Cells.text(cell);
        if (text.length() > LONGEST_CELL) {
            text = text.substring(0, text.offsetByCodePoints(LONGEST_CELL, -1)) + "…";
        }
        return text.contains("_x") ? ESCAPE_LOOKALIKE.matcher(text).replaceAll("_x005F_") : text;
    }

    private final class Sheet {
        final String name;
        final int part;
        final List<String> headers;
        final Worksheet cells;
        final int[] widths;
        int rows;

        Sheet(String name, int part, List<String> headers) {
            this.name = name;
            this.part = part;
            this.headers = headers;
            this.cells = workbook.newWorksheet(part == 1 ? name : name + " " + part);
            this.widths = new int[headers.size()];
            cells.freezePane(0, 1);
            cells.range(0, 0, 0, headers.size() - 1)
                    .style()
                    .bold()
                    .fillColor("EEEDE8")
                    .set();
        }

        void add(List<? extends @Nullable Object> values) throws IOException {
            for (int column = 0; column < values.size(); column++) {
                switch (values.get(column)) {
                    case null -> {}
                    case Number number -> cells.value(rows, column, number);
                    case Boolean flag -> cells.value(rows, column, flag);
                    case Object other -> addText(column, storable(other));
                }
            }
            if (++rows % ROWS_IN_MEMORY == 0) {
                cells.flush();
            }
        }

        /** Inline, because a table of shared strings would hold every one in memory. The first rows set the widths. */
        private void addText(int column, String text) {
            cells.inlineString(rows, column, text);
            if (rows < ROWS_IN_MEMORY && text.length() > widths[column]) {
                widths[column] = text.length();
                cells.width(column, Math.min(WIDEST_COLUMN, text.length() + 4));
            }
        }

        void finish() throws IOException {
            cells.setAutoFilter(0, 0, rows - 1, headers.size() - 1);
            cells.finish();
        }
    }
}
