package dev.plumbline.export.pdf;

import com.google.auto.service.AutoService;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import java.io.IOException;
import java.io.OutputStream;

/** The report to send to a client. */
@AutoService(Format.class)
public final class PdfFormat implements Format {
    @Override
    public String name() {
        return "pdf";
    }

    @Override
    public String mediaType() {
        return "application/pdf";
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        PdfReport.write(export, out);
    }
}
