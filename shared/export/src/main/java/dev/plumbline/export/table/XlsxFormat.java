package dev.plumbline.export.table;

import com.google.auto.service.AutoService;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import java.io.IOException;
import java.io.OutputStream;

/** A workbook with a sheet for each table. */
@AutoService(Format.class)
public final class XlsxFormat implements Format {
    @Override
    public String name() {
        return "xlsx";
    }

    @Override
    public String mediaType() {
        return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        try (TableWriter writer = new XlsxWriter(out)) {
            for (String table : Tables.NAMES) Tables.write(table, export, writer);
        }
        out.flush();
    }
}
