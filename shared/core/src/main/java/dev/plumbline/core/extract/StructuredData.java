package dev.plumbline.core.extract;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A page's structured data.
 *
 * @param entities every JSON-LD object, nested ones too, parents first
 * @param partial whether there was more JSON-LD than is kept
 * @param syntaxErrors one for each block that is not JSON
 * @param inlineTypes the types that microdata and RDFa name, as written
 * @param unshown marked-up prices, headlines and ratings that the text lacks, as {@code price 12.50}
 */
public record StructuredData(
        List<Entity> entities,
        boolean partial,
        List<String> syntaxErrors,
        List<String> inlineTypes,
        List<String> unshown) {
    /** Whose terms an entity uses. */
    public enum Vocabulary {
        /** No context is in scope. */
        NONE,
        SCHEMA_ORG,
        /** Another, or schema.org with terms of the page's own. */
        OTHER
    }

    /**
     * One JSON-LD object.
     *
     * @param types without any schema.org prefix
     * @param parent the index of the entity that holds it; -1 at the top level or in a top-level graph
     * @param property the parent's property that holds it
     * @param properties those that are not keywords; null and blank values are left out
     */
    public record Entity(
            List<String> types,
            @Nullable String id,
            Vocabulary vocabulary,
            int parent,
            @Nullable String property,
            Map<String, List<Value>> properties) {
        public List<Value> values(String name) {
            return properties.getOrDefault(name, List.of());
        }

        /** The property's first value that is text or a number. */
        public @Nullable String text(String name) {
            for (Value value : values(name)) {
                if (value.text() != null) return value.text();
            }
            return null;
        }
    }

    /** Text, cut to 200 characters, or else the index of an entity. */
    public record Value(@Nullable String text, int entity) {}

    public boolean isAbsent() {
        return entities.isEmpty() && syntaxErrors.isEmpty() && inlineTypes.isEmpty();
    }
}
