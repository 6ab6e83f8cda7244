package dev.plumbline.export.table;

import com.google.auto.service.AutoService;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import java.io.IOException;
import java.io.OutputStream;

/** One of the report's tables. */
@AutoService(Format.class)
public final class CsvFormat implements Format {
    @Override
    public String name() {
        return "csv";
    }

    @Override
    public String mediaType() {
        return "text/csv; charset=utf-8";
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        try (TableWriter writer = export.destination().isFile() ? CsvWriter.toFile(out) : CsvWriter.toPipe(out)) {
            Tables.write(export.table(), export, writer);
        }
    }
}
