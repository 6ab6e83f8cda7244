package dev.plumbline.infra.template;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.infra.services.Services;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A template with its parameters given and its resources named, so that its intrinsic functions have values. */
public final class Stack {
    public static final String ACCOUNT = "000000000000";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^}]+)}");

    private final Template template;
    private final String name;
    private final URI website;
    private final Map<String, String> parameters;

    /** @param website the HTTP API's endpoint */
    public Stack(Template template, String name, URI website, Map<String, String> parameters) {
        this.template = template;
        this.name = name;
        this.website = website;
        this.parameters = Map.copyOf(parameters);
    }

    public Template template() {
        return template;
    }

    public JsonNode properties(String id) {
        return resolve(template.properties(id));
    }

    public List<FunctionSpec> functions() {
        return template.functionIds().stream()
                .filter(this::exists)
                .map(id -> FunctionSpec.of(id, this))
                .toList();
    }

    private boolean exists(String id) {
        JsonNode condition = template.json().at("/Resources/" + id + "/Condition");
        return condition.isMissingNode()
                || resolve(template.json().path("Conditions").required(condition.asText()))
                        .asBoolean();
    }

    public String physicalName(String id) {
        return name + "-" + id.toLowerCase(Locale.ROOT);
    }

    /** The resource of this type that has this ARN. */
    public String idOf(String type, String arn) {
        return template.ids(type).stream()
                .filter(id -> arn(id).equals(arn))
                .findFirst()
                .orElseThrow(() -> new BadInput("The template has no " + type + " named " + arn + "."));
    }

    public String ref(String id) {
        JsonNode parameter = template.json().path("Parameters").path(id);
        if (parameter.isObject()) {
            if (parameters.containsKey(id)) return parameters.get(id);
            if (parameter.has("Default")) return parameter.path("Default").asText();
            throw new BadInput("The template's parameter " + id + " has no value.");
        }
        return switch (id) {
            case "AWS::StackName" -> name;
            case "AWS::Region" -> Services.REGION;
            case "AWS::AccountId" -> ACCOUNT;
            case "AWS::Partition" -> "aws";
            default ->
                switch (template.type(id)) {
                    // An SDK sends to its endpoint, and the services read only the path of a queue's URL.
                    case "AWS::SQS::Queue" -> "http://127.0.0.1/" + ACCOUNT + "/" + physicalName(id);
                    case "AWS::SecretsManager::Secret" -> arn(id);
                    default -> physicalName(id);
                };
        };
    }

    public String arn(String id) {
        String own = physicalName(id);
        return switch (template.type(id)) {
            case "AWS::S3::Bucket" -> "arn:aws:s3:::" + own;
            case "AWS::DynamoDB::Table" -> regionalArn("dynamodb", "table/" + own);
            case "AWS::SQS::Queue" -> regionalArn("sqs", own);
            case "AWS::SecretsManager::Secret" -> regionalArn("secretsmanager", "secret:" + own);
            case "AWS::Logs::LogGroup" -> regionalArn("logs", "log-group:" + own + ":*");
            case "AWS::IAM::Role" -> "arn:aws:iam::" + ACCOUNT + ":role/" + own;
            default -> throw new BadInput("The emulator does not know the ARN of " + id + ".");
        };
    }

    public static String regionalArn(String service, String resource) {
        return String.join(":", "arn:aws", service, Services.REGION, ACCOUNT, resource);
    }

    /** Missing stands for {@code AWS::NoValue}. */
    private JsonNode resolve(JsonNode node) {
        if (node.isArray()) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(node.valueStream()
                            .map(this::resolve)
                            .filter(value -> !value.isMissingNode())
                            .toList());
        }
        if (!node.isObject()) return node;
        ObjectNode resolved = Json.MAPPER.createObjectNode();
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            String key = field.getKey();
            if (key.equals("Ref") || key.startsWith("Fn::")) return call(key, field.getValue());
            JsonNode value = resolve(field.getValue());
            if (!value.isMissingNode()) resolved.set(key, value);
        }
        return resolved;
    }

    private JsonNode call(String function, JsonNode argument) {
        String text = argument.asText();
        return switch (function) {
            case "Ref" -> text.equals("AWS::NoValue") ? MissingNode.getInstance() : TextNode.valueOf(ref(text));
            case "Fn::GetAtt" -> TextNode.valueOf(lookUp(text));
            case "Fn::Sub" ->
                TextNode.valueOf(PLACEHOLDER
                        .matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(lookUp(found.group(1)))));
            case "Fn::If" -> {
                JsonNode condition = template.json()
                        .path("Conditions")
                        .required(argument.path(0).asText());
                yield resolve(argument.path(resolve(condition).asBoolean() ? 1 : 2));
            }
            case "Fn::Equals" -> BooleanNode.valueOf(resolve(argument.path(0)).equals(resolve(argument.path(1))));
            case "Fn::Not" -> BooleanNode.valueOf(!resolve(argument.path(0)).asBoolean());
            default -> throw new BadInput("The emulator does not know " + function + ".");
        };
    }

    private String lookUp(String reference) {
        if (reference.endsWith(".Arn")) return arn(reference.substring(0, reference.indexOf('.')));
        if (reference.endsWith(".ApiEndpoint")) return website.toString();
        if (reference.contains(".")) throw new BadInput("The emulator does not know the attribute " + reference + ".");
        return ref(reference);
    }
}
