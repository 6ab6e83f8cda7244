package dev.plumbline.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Spelling;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A request that matched a route. */
public record Call(WebRequest request, Map<String, String> pathParameters) {
    public String path(String name) {
        return requireNonNull(pathParameters.get(name), name);
    }

    public @Nullable String idempotencyKey() {
        return request.header("idempotency-key");
    }

    public Fields query() {
        return Fields.parse(request.query());
    }

    public Fields form() {
        return Fields.parse(new String(request.body(), UTF_8));
    }

    /** The body, strictly: a misspelt option would otherwise be dropped without a word. */
    public <T> T json(Class<T> type) {
        try {
            T value = Json.MAPPER
                    .readerFor(type)
                    .withFeatures(
                            DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                            DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                    .readValue(request.body());
            if (value == null) throw new BadInput("Send a JSON object as the body.");
            return value;
        } catch (UnrecognizedPropertyException unknown) {
            throw Spelling.unknown(
                    "field",
                    unknown.getPropertyName(),
                    unknown.getKnownPropertyIds().stream().map(Object::toString).toList());
        } catch (IOException malformed) {
            throw new BadInput(explain(malformed));
        }
    }

    /** Jackson's own message would quote the body, which may hold a password. */
    private static String explain(IOException malformed) {
        if (malformed.getCause() instanceof BadInput refused) return requireNonNull(refused.getMessage());
        if (malformed instanceof JsonMappingException mapping
                && !(malformed.getCause() instanceof JsonProcessingException)) {
            String field = mapping.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            return field.isEmpty()
                    ? "Send one JSON object as the body."
                    : "The value of \"" + field + "\" is not of the kind that /api/openapi.json describes.";
        }
        return "The body is not valid JSON; check its quotes and commas, and that no field appears twice.";
    }

    public static <T> T required(@Nullable T value, String field) {
        if (value == null) throw new BadInput("The body needs the field \"" + field + "\".");
        return value;
    }
}
