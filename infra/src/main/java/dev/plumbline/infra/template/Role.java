package dev.plumbline.infra.template;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.BadInput;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The inline policies of an IAM role. It refuses to judge a statement that uses more of IAM than it knows. */
public record Role(List<JsonNode> statements) {
    private static final Set<String> OPERATORS = Set.of("StringLike", "StringEquals", "ForAllValues:StringLike");

    static Role of(JsonNode properties) {
        List<JsonNode> statements = properties
                .path("Policies")
                .valueStream()
                .flatMap(policy -> policy.at("/PolicyDocument/Statement").valueStream())
                .toList();
        for (JsonNode statement : statements) {
            boolean known = statement.path("Effect").asText().equals("Allow")
                    && statement.has("Action")
                    && statement.has("Resource")
                    && statement.path("Condition").propertyStream().allMatch(test -> OPERATORS.contains(test.getKey()));
            if (!known) throw new BadInput("The emulator cannot judge the statement " + statement + ".");
        }
        return new Role(statements);
    }

    public boolean allows(Permission wanted) {
        return statements.stream()
                .anyMatch(statement -> matches(statement.path("Action"), wanted.action())
                        && matches(statement.path("Resource"), wanted.resource())
                        && statement
                                .path("Condition")
                                .valueStream()
                                .flatMap(JsonNode::propertyStream)
                                .allMatch(test -> matches(
                                        test.getValue(), wanted.context().get(test.getKey()))));
    }

    private static boolean matches(JsonNode patterns, @Nullable String value) {
        if (value == null) return false;
        if (patterns.isArray()) return patterns.valueStream().anyMatch(pattern -> matches(pattern, value));
        return value.matches(Pattern.quote(patterns.asText()).replace("*", "\\E.*\\Q"));
    }
}
