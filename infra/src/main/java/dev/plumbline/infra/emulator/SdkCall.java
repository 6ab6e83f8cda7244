package dev.plumbline.infra.emulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.sun.net.httpserver.HttpExchange;
import dev.plumbline.core.base.Json;
import dev.plumbline.infra.template.Permission;
import dev.plumbline.infra.template.Stack;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One request of an AWS SDK, decoded as far as IAM and the price list care.
 *
 * @param caller the access key id, which the emulator sets to the function's logical id
 * @param json the body, for the services that speak JSON
 */
@SuppressWarnings("ArrayRecordComponent")
public record SdkCall(String caller, String service, String operation, URI uri, byte[] body, JsonNode json) {
    private static final Pattern CREDENTIAL = Pattern.compile("Credential=([^/]+)/[^/]+/[^/]+/([^/]+)/");
    private static final Pattern DELETED_KEY = Pattern.compile("<Key>([^<]+)</Key>");

    static SdkCall read(HttpExchange exchange) throws IOException {
        // A presigned link carries in its query what other requests carry in this header.
        Matcher signed = CREDENTIAL.matcher(exchange.getRequestHeaders().getFirst("Authorization") + " "
                + exchange.getRequestURI().getQuery());
        if (!signed.find()) throw new IOException("The request is not signed.");
        String service = signed.group(2);
        byte[] body = exchange.getRequestBody().readAllBytes();
        URI uri = exchange.getRequestURI();
        if (service.equals("s3")) {
            String operation = s3Operation(exchange.getRequestMethod(), String.valueOf(uri.getQuery()));
            return new SdkCall(signed.group(1), service, operation, uri, body, MissingNode.getInstance());
        }
        String target = exchange.getRequestHeaders().getFirst("X-Amz-Target");
        String operation = target != null ? target.substring(target.indexOf('.') + 1) : uri.getPath();
        if (operation.equals("/v2/email/outbound-emails")) operation = "SendEmail";
        return new SdkCall(signed.group(1), service, operation, uri, body, Json.MAPPER.readTree(body));
    }

    private static String s3Operation(String method, String query) {
        if (query.contains("list-type=2")) return "ListObjectsV2";
        return switch (method) {
            case "GET" -> "GetObject";
            case "PUT" -> "PutObject";
            case "POST" -> query.startsWith("delete") ? "DeleteObjects" : method;
            default -> method;
        };
    }

    public String name() {
        return service + ":" + operation;
    }

    /** What the caller's role must allow. A call that is not known here needs something that no role has. */
    public List<Permission> needs() {
        return switch (service) {
            case "dynamodb" ->
                List.of(new Permission(
                        name(),
                        Stack.regionalArn(service, "table/" + text("/TableName")),
                        Map.of("dynamodb:LeadingKeys", partition())));
            case "sqs" ->
                List.of(new Permission(
                        name(), Stack.regionalArn(service, text("/QueueUrl").replaceFirst(".*/", ""))));
            case "secretsmanager" -> List.of(new Permission(name(), text("/SecretId")));
            case "ses" -> {
                String from = text("/FromEmailAddress");
                String identity = Stack.regionalArn(service, "identity/" + from.substring(from.indexOf('@') + 1));
                yield List.of(new Permission(name(), identity, Map.of("ses:FromAddress", from)));
            }
            case "s3" -> s3Needs();
            default -> List.of(new Permission(name(), "unknown"));
        };
    }

    private List<Permission> s3Needs() {
        return switch (operation) {
            case "ListObjectsV2" -> List.of(listBucket());
            case "DeleteObjects" ->
                DELETED_KEY
                        .matcher(new String(body, UTF_8))
                        .results()
                        .map(key -> new Permission("s3:DeleteObject", bucketArn() + "/" + key.group(1)))
                        .toList();
            default ->
                List.of(new Permission(name(), "arn:aws:s3:::" + uri.getPath().substring(1)));
        };
    }

    Permission listBucket() {
        return new Permission("s3:ListBucket", bucketArn());
    }

    private String bucketArn() {
        return "arn:aws:s3:::" + uri.getPath().split("/", -1)[1];
    }

    private String partition() {
        return text("/Key/pk/S") + text("/Item/pk/S") + text("/ExpressionAttributeValues/:partition/S");
    }

    String text(String pointer) {
        return json.at(pointer).asText();
    }
}
