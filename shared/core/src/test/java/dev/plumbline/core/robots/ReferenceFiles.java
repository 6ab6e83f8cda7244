package dev.plumbline.core.robots;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** The outside robots.txt collections, in the folder that the property {@code plumbline.reference} names. */
public final class ReferenceFiles {
    private ReferenceFiles() {}

    public static List<JsonNode> read(String name) throws IOException {
        Path folder = Path.of(requireNonNull(
                System.getProperty("plumbline.reference"), "Set -Dplumbline.reference to the reference folder"));
        try (var rows = Json.MAPPER
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(
                        folder.resolve("conformance").resolve(name).toFile())) {
            return rows.readAll();
        }
    }

    public static byte[] robotsOf(JsonNode row) {
        return Base64.getDecoder().decode(row.get("robots_b64").asText());
    }
}
