package dev.plumbline.core.url;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** The http and https cases of the web-platform-tests URL data. */
class UrlConformance {
    @Test
    void parsesAsBrowsersDo() throws IOException {
        JsonNode cases =
                Json.MAPPER.readTree(Path.of(System.getProperty("plumbline.reference"), "conformance", "url-wpt.json")
                        .toFile());
        List<String> wrong = cases.valueStream()
                .filter(one -> !Objects.equals(parsed(one), one.path("href").textValue()))
                .map(one -> one.path("input") + " gave " + parsed(one))
                .toList();
        System.out.println("URL cases passed: " + (cases.size() - wrong.size()) + " of " + cases.size() + " " + wrong);
        assertThat(cases.size() - wrong.size()).as("%s", wrong).isGreaterThanOrEqualTo(440);
    }

    private static String parsed(JsonNode one) {
        String input = one.path("input").asText();
        return Url.parse(one.path("base").asText())
                .map(base -> base.resolve(input))
                .orElseGet(() -> Url.parse(input))
                .map(Url::toString)
                .orElse(null);
    }
}
