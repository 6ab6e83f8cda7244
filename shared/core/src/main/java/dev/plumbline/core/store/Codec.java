package dev.plumbline.core.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.smile.SmileFactory;
import com.fasterxml.jackson.dataformat.smile.SmileGenerator;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** The form of every stored record: one byte of format version, then the record as Smile, compressed unless it is small. */
public final class Codec {
    public static final int FORMAT_VERSION = 1;

    private static final int WORTH_COMPRESSING = 1000;
    private static final SmileFactory SMILE = SmileFactory.builder()
            .enable(SmileGenerator.Feature.CHECK_SHARED_STRING_VALUES)
            .disable(SmileGenerator.Feature.ENCODE_BINARY_AS_7BIT)
            .build();

    /** Instants are stored as epoch milliseconds, since formatting and parsing one costs as much as a small record. */
    private static final ObjectWriter WRITER = Json.MAPPER
            .writer()
            .with(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .without(SerializationFeature.WRITE_DATE_TIMESTAMPS_AS_NANOSECONDS);

    private static final ObjectReader READER =
            Json.MAPPER.reader().without(DeserializationFeature.READ_DATE_TIMESTAMPS_AS_NANOSECONDS);

    private Codec() {}

    public static byte[] encode(Object value) {
        try {
            ByteArrayOutputStream smile = new ByteArrayOutputStream(512);
            try (JsonGenerator generator = SMILE.createGenerator(smile)) {
                WRITER.writeValue(generator, value);
            }
            byte[] body =
                    smile.size() > WORTH_COMPRESSING ? Compression.compress(smile.toByteArray()) : smile.toByteArray();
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
        byte[] body = Arrays.copyOfRange(stored, 1, stored.length);
        try (JsonParser parser = SMILE.createParser(Compression.startsAt(body, 0) ? Compression.expand(body) : body)) {
            return READER.readValue(parser, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
