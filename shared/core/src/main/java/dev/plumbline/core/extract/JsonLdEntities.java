package dev.plumbline.core.extract;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.extract.StructuredData.Entity;
import dev.plumbline.core.extract.StructuredData.Value;
import dev.plumbline.core.extract.StructuredData.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Flattens JSON-LD into a list of entities that refer to each other by index. */
final class JsonLdEntities {
    static final int LONGEST_VALUE = 200;

    private static final int MOST_ENTITIES = 500;
    private static final int MOST_VALUES = 5000;
    private static final int DEEPEST = 30;
    private static final Pattern SCHEMA_CONTEXT = Pattern.compile(
            "(?i)\\s*+(?:https?:)?//(?:www\\.)?schema\\.org(?:/|/docs/jsonldcontext\\.json(?:ld)?)?\\s*+");
    private static final List<String> SCHEMA_PREFIXES = List.of("https://schema.org/", "http://schema.org/", "schema:");

    private final List<Entity> entities = new ArrayList<>();
    private int values;
    private boolean partial;

    List<Entity> all() {
        return entities;
    }

    boolean isPartial() {
        return partial;
    }

    void addBlock(JsonNode block) {
        addTopLevel(block, Vocabulary.NONE, 0);
    }

    private void addTopLevel(JsonNode node, Vocabulary outer, int depth) {
        if (isFull(depth)) return;
        if (node.isArray()) {
            for (JsonNode member : node) addTopLevel(member, outer, depth + 1);
        } else if (node.has("@graph")) {
            if (node.has("@type")) addEntity(node, outer, -1, null, depth);
            addTopLevel(node.get("@graph"), vocabulary(node, outer), depth + 1);
        } else if (node.isObject()) {
            addEntity(node, outer, -1, null, depth);
        }
    }

    private int addEntity(JsonNode node, Vocabulary outer, int parent, @Nullable String property, int depth) {
        int index = entities.size();
        Vocabulary vocabulary = vocabulary(node, outer);
        // schema.org's context makes "type" and "id" stand for the keywords.
        JsonNode type = node.has("@type") ? node.path("@type") : node.path("type");
        JsonNode id = node.has("@id") ? node.path("@id") : node.path("id");
        Map<String, List<Value>> properties = new LinkedHashMap<>();
        entities.add(new Entity(
                types(type),
                id.isTextual() ? Strings.clip(id.asText(), 500) : null,
                vocabulary,
                parent,
                property,
                properties));
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            String name = term(field.getKey());
            if (name.startsWith("@") || name.equals("type") || name.equals("id")) continue;
            List<Value> found = new ArrayList<>(1);
            addValues(field.getValue(), vocabulary, index, name, depth + 1, found);
            if (!found.isEmpty()) properties.put(name, found);
        }
        return index;
    }

    private void addValues(
            JsonNode node, Vocabulary vocabulary, int parent, String property, int depth, List<Value> into) {
        if (isFull(depth)) return;
        if (node.isArray()) {
            for (JsonNode member : node) addValues(member, vocabulary, parent, property, depth + 1, into);
        } else if (node.isObject()) {
            JsonNode wrapped =
                    node.has("@value") ? node.get("@value") : node.has("@list") ? node.get("@list") : node.get("@set");
            if (wrapped != null) addValues(wrapped, vocabulary, parent, property, depth + 1, into);
            else into.add(new Value(null, addEntity(node, vocabulary, parent, property, depth)));
        } else if (!node.isNull() && !node.asText().isBlank()) {
            values++;
            into.add(new Value(Strings.tidy(node.asText(), LONGEST_VALUE), -1));
        }
    }

    private boolean isFull(int depth) {
        boolean full = depth > DEEPEST || entities.size() >= MOST_ENTITIES || values >= MOST_VALUES;
        partial |= full;
        return full;
    }

    private static Vocabulary vocabulary(JsonNode node, Vocabulary outer) {
        JsonNode context = node.path("@context");
        if (context.isArray() && context.size() == 1) context = context.get(0);
        if (context.isObject() && context.size() == 1 && context.has("@vocab")) context = context.get("@vocab");
        if (context.isContainerNode()) return Vocabulary.OTHER;
        if (!context.isTextual() || context.asText().isBlank()) return outer;
        return SCHEMA_CONTEXT.matcher(context.asText()).matches() ? Vocabulary.SCHEMA_ORG : Vocabulary.OTHER;
    }

    private static List<String> types(JsonNode type) {
        List<String> types = new ArrayList<>(1);
        Iterable<JsonNode> names = type.isArray() ? type : List.of(type);
        for (JsonNode name : names) {
            if (name.isTextual() && !name.asText().isBlank() && types.size() < 10) types.add(term(name.asText()));
        }
        return types;
    }

    private static String term(String written) {
        for (String prefix : SCHEMA_PREFIXES) {
            if (written.startsWith(prefix)) return Strings.clip(written.substring(prefix.length()), LONGEST_VALUE);
        }
        return Strings.clip(written, LONGEST_VALUE);
    }
}
