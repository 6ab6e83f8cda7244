package dev.plumbline.service.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.plumbline.service.api.OpenApi;
import java.util.Locale;

/** Holds answers to the OpenAPI document. */
final class ApiDescription {
    private static final JsonNode DOCUMENT = OpenApi.document();
    private static final JsonSchemaFactory SCHEMAS = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);

    private ApiDescription() {}

    static void assertDescribes(String method, String path, int status, String type, JsonNode body) {
        JsonNode operation = DOCUMENT.path("paths")
                .propertyStream()
                .filter(one -> path.matches(one.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .map(one -> one.getValue().path(method.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow();
        JsonNode response = operation.path("responses").path(status >= 400 ? "default" : String.valueOf(status));
        if (response.has("$ref"))
            response = DOCUMENT.at(response.get("$ref").asText().substring(1));
        assertThat(response.isObject())
                .as("%s %s may answer %d", method, path, status)
                .isTrue();
        if (response.path("content").path(type).path("schema").deepCopy()
                instanceof com.fasterxml.jackson.databind.node.ObjectNode schema) {
            schema.set("components", DOCUMENT.get("components"));
            assertThat(SCHEMAS.getSchema(schema).validate(body))
                    .as("%s %s", method, path)
                    .isEmpty();
        }
    }
}
