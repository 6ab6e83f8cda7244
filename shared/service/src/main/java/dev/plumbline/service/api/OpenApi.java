package dev.plumbline.service.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.plumbline.core.base.Resources;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The API's description. It is kept as YAML, which is easier to read and change, and served as JSON. */
public final class OpenApi {
    private OpenApi() {}

    public static void addTo(Router routes) {
        routes.get("/api/openapi.json", _ -> WebResponse.json(document()));
    }

    public static JsonNode document() {
        try {
            return new YAMLMapper().readTree(Resources.bytes(OpenApi.class, "openapi.yaml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
