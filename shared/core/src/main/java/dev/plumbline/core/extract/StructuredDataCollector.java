package dev.plumbline.core.extract;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import dev.plumbline.core.base.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects JSON-LD blocks, and the types that microdata and RDFa name. */
final class StructuredDataCollector {
    private static final int MOST_LISTED = 20;

    private final JsonLdEntities entities = new JsonLdEntities();
    private final List<String> syntaxErrors = new ArrayList<>();
    private final Set<String> inlineTypes = new LinkedHashSet<>();
    private int blocks;

    void inlineType(String type) {
        if (!type.isBlank() && inlineTypes.size() < MOST_LISTED) inlineTypes.add(Strings.tidy(type, 200));
    }

    void jsonLd(String json) {
        blocks++;
        if (json.isBlank()) return;
        try {
            entities.addBlock(Json.MAPPER
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(json));
        } catch (JsonProcessingException invalid) {
            if (syntaxErrors.size() < MOST_LISTED) syntaxErrors.add(describe(json, invalid.getLocation()));
        }
    }

    private String describe(String json, @Nullable JsonLocation location) {
        String block = "JSON-LD block " + blocks;
        if (location == null) return block + " is nested too deeply to read";
        int at = Math.clamp(location.getCharOffset(), 0, json.length());
        String near = Strings.collapse(json.substring(Math.max(0, at - 40), Math.min(json.length(), at + 20)));
        return block + " stops being JSON on its line " + location.getLineNr() + ", near: " + near;
    }

    StructuredData structuredData(PageText text) {
        return new StructuredData(
                entities.all(),
                entities.isPartial(),
                syntaxErrors,
                List.copyOf(inlineTypes),
                UnshownValues.in(entities.all(), text));
    }
}
