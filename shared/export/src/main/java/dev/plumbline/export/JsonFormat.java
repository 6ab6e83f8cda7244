package dev.plumbline.export;

import com.google.auto.service.AutoService;
import dev.plumbline.core.base.Json;
import java.io.IOException;
import java.io.OutputStream;

/** The whole report, streamed. */
@AutoService(Format.class)
public final class JsonFormat implements Format {
    @Override
    public String name() {
        return "json";
    }

    @Override
    public String mediaType() {
        return "application/json";
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        Json.MAPPER.writeValue(out, export.report());
        out.write('\n');
        out.flush();
    }
}
