package dev.plumbline.core.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the extractor on a page of a test. */
final class Extracted {
    static final Url PAGE = Url.of("https://shop.test/tours/day");

    private Extracted() {}

    static PageFacts factsOf(String html, String... headerNamesAndValues) {
        return factsOf(html.getBytes(UTF_8), Analysis.STANDARD, headerNamesAndValues);
    }

    static PageFacts factsOf(byte[] html, Analysis analysis, String... headerNamesAndValues) {
        Map<String, List<String>> headers = new HashMap<>();
        for (int i = 0; i < headerNamesAndValues.length; i += 2) {
            headers.computeIfAbsent(headerNamesAndValues[i], _ -> new ArrayList<>())
                    .add(headerNamesAndValues[i + 1]);
        }
        Response response = new Response(200, new Headers(headers), 1, 1, html.length, html.length, false, null);
        return PageExtractor.extract(PAGE, response, html, analysis);
    }

    static Url url(String path) {
        return PAGE.at(path);
    }
}
