package dev.plumbline.core.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.dataformat.smile.SmileFactory;
import com.fasterxml.jackson.dataformat.smile.SmileGenerator;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Gzip;
import dev.plumbline.core.base.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;

/** The form of every stored record: one byte of format version, then the record as Smile, gzipped unless it is small. */
public final class Codec {
    public static final int FORMAT_VERSION = 1;

    private static final int WORTH_COMPRESSING = 1000;
    private static final SmileFactory SMILE = SmileFactory.builder()
            .enable(SmileGenerator.Feature.CHECK_SHARED_STRING_VALUES)
            .disable(SmileGenerator.Feature.ENCODE_BINARY_AS_7BIT)
            .build();

    private Codec() {}

    public static byte[] encode(Object value) {
        try {
            ByteArrayOutputStream smile = new ByteArrayOutputStream(512);
            try (JsonGenerator generator = SMILE.createGenerator(smile)) {
                Json.MAPPER.writeValue(generator, value);
            }
            byte[] body = smile.size() > WORTH_COMPRESSING ? Gzip.compress(smile.toByteArray()) : smile.toByteArray();
            byte[] stored = new byte[body.length + 1];
            stored[0] = FORMAT_VERSION;
            System.arraycopy(body, 0, stored, 1, body.length);
            return stored;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static <T> T decode(byte[] stored, Class<T> type) {
        if (stored[0] != FORMAT_VERSION) {
            throw new BadInput(
                    "This data is in format " + stored[0] + ", which needs a newer Plumbline than this one.");
        }
        InputStream body = new ByteArrayInputStream(stored, 1, stored.length - 1);
        try (JsonParser parser = Gzip.startsAt(stored, 1)
                ? SMILE.createParser(new GZIPInputStream(body, 4096))
                : SMILE.createParser(stored, 1, stored.length - 1)) {
            return Json.MAPPER.readValue(parser, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
