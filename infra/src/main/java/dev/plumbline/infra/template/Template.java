package dev.plumbline.infra.template;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plumbline.core.base.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** template.yaml as JSON, with every scalar as text and each short form such as {@code !Ref} written out. */
public record Template(Path checkout, JsonNode json) {
    public static final String FUNCTION = "AWS::Serverless::Function";

    public static Template read(Path checkout) {
        try (BufferedReader yaml = Files.newBufferedReader(checkout.resolve("template.yaml"))) {
            return new Template(checkout, toJson(new Yaml().compose(yaml)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SAM's functions, and the plain ones that run from an image, which SAM's globals would not suit. */
    public List<String> functionIds() {
        return Stream.concat(ids(FUNCTION).stream(), ids("AWS::Lambda::Function").stream())
                .toList();
    }

    /** The logical ids of the resources of one type. */
    public List<String> ids(String type) {
        return json.path("Resources").properties().stream()
                .filter(resource -> resource.getValue().path("Type").asText().equals(type))
                .map(Map.Entry::getKey)
                .toList();
    }

    public String type(String id) {
        return json.path("Resources").required(id).path("Type").asText();
    }

    /** A resource's properties, with the globals merged in for a function. */
    public JsonNode properties(String id) {
        JsonNode own = json.path("Resources").required(id).path("Properties");
        return type(id).equals(FUNCTION) ? merge(json.at("/Globals/Function"), own) : own;
    }

    private static JsonNode merge(JsonNode global, JsonNode own) {
        if (!global.isObject() || !own.isObject()) return own;
        ObjectNode merged = global.deepCopy();
        own.forEachEntry((name, value) -> merged.set(name, merge(global.path(name), value)));
        return merged;
    }

    private static JsonNode toJson(Node node) {
        JsonNode value = switch (node) {
            case MappingNode mapping -> {
                ObjectNode object = Json.MAPPER.createObjectNode();
                mapping.getValue()
                        .forEach(pair -> object.set(toJson(pair.getKeyNode()).asText(), toJson(pair.getValueNode())));
                yield object;
            }
            case SequenceNode sequence ->
                Json.MAPPER
                        .createArrayNode()
                        .addAll(sequence.getValue().stream()
                                .map(Template::toJson)
                                .toList());
            default -> TextNode.valueOf(((ScalarNode) node).getValue());
        };
        String tag = node.getTag().getValue();
        if (!tag.startsWith("!")) return value;
        String name = tag.substring(1);
        return Json.MAPPER
                .createObjectNode()
                .set(name.equals("Ref") || name.equals("Condition") ? name : "Fn::" + name, value);
    }
}
