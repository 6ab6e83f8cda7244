package dev.plumbline.core.checks.schema;

import dev.plumbline.core.extract.StructuredData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A page's JSON-LD, in which objects with one {@code @id} describe one thing. */
final class Graph {
    private final List<StructuredData.Entity> entities;
    private final Map<String, Map<String, List<StructuredData.Value>>> byId = new HashMap<>();

    Graph(StructuredData data) {
        entities = data.entities();
        for (StructuredData.Entity entity : entities) {
            if (entity.id() != null)
                byId.computeIfAbsent(entity.id(), _ -> new HashMap<>()).putAll(entity.properties());
        }
    }

    List<StructuredData.Value> values(StructuredData.Entity entity, String property) {
        List<StructuredData.Value> own = entity.values(property);
        return !own.isEmpty() || entity.id() == null
                ? own
                : byId.getOrDefault(entity.id(), Map.of()).getOrDefault(property, List.of());
    }

    boolean has(StructuredData.Entity entity, String property) {
        return !values(entity, property).isEmpty();
    }

    List<StructuredData.Entity> children(StructuredData.Entity entity, String property) {
        return values(entity, property).stream()
                .filter(value -> value.text() == null && value.entity() >= 0)
                .map(value -> entities.get(value.entity()))
                .toList();
    }
}
