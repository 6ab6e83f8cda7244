package dev.plumbline.core.checks.schema;

import static java.util.stream.Collectors.toMap;

import dev.plumbline.core.base.Resources;
import dev.plumbline.core.extract.StructuredData;
import java.util.List;
import java.util.Map;

/** The schema.org vocabulary, from the file that {@code infra/data/schema-org} generates. */
final class SchemaOrg {
    /** Each term, with the types that it is directly a kind of. */
    private static final Map<String, List<String>> TERMS = Resources.text(SchemaOrg.class, "schema-org.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> List.of(line.split(" ")))
            .collect(toMap(List::getFirst, words -> words.subList(1, words.size())));

    private SchemaOrg() {}

    static boolean has(String term) {
        return TERMS.containsKey(term);
    }

    static boolean isA(StructuredData.Entity entity, String ancestor) {
        return entity.vocabulary() != StructuredData.Vocabulary.NONE
                && entity.types().stream().anyMatch(type -> isA(type, ancestor));
    }

    private static boolean isA(String type, String ancestor) {
        return type.equals(ancestor)
                || TERMS.getOrDefault(type, List.of()).stream().anyMatch(parent -> isA(parent, ancestor));
    }
}
