package dev.plumbline.export.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import java.io.IOException;
import java.io.OutputStream;

/** The report as one file that loads nothing else. */
@AutoService(Format.class)
public final class HtmlFormat implements Format {
    @Override
    public String name() {
        return "html";
    }

    @Override
    public String mediaType() {
        return "text/html; charset=utf-8";
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        out.write(ReportHtml.document(export.report(), export.comparison()).getBytes(UTF_8));
        out.flush();
    }
}
