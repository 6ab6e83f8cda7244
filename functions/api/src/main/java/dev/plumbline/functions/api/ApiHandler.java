package dev.plumbline.functions.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.aws.Priming;
import dev.plumbline.core.base.Json;
import dev.plumbline.hosted.HostedService;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Translates between API Gateway's payload format 2.0 and the service. */
public final class ApiHandler implements RequestStreamHandler {
    private final HostedService service = new HostedService(Priming.start(HostedService::rehearse), true);

    @Override
    public void handleRequest(InputStream event, OutputStream answer, Context context) throws IOException {
        WebResponse response = service.current().handle(decode(Json.MAPPER.readTree(event)));
        Map<String, String> headers = new HashMap<>(response.headers());
        List<String> cookies =
                Optional.ofNullable(headers.remove("Set-Cookie")).stream().toList();
        Json.MAPPER.writeValue(
                answer,
                Map.of(
                        "statusCode",
                        response.status(),
                        "headers",
                        headers,
                        "cookies",
                        cookies,
                        "isBase64Encoded",
                        true,
                        "body",
                        response.body()));
    }

    private static WebRequest decode(JsonNode event) {
        Map<String, String> headers = new HashMap<>();
        event.path("headers").forEachEntry((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value.asText()));
        headers.put(
                "cookie",
                event.path("cookies").valueStream().map(JsonNode::asText).collect(joining("; ")));
        String body = event.path("body").asText();
        JsonNode http = event.required("requestContext").required("http");
        return new WebRequest(
                http.path("method").asText(),
                event.path("rawPath").asText(),
                event.path("rawQueryString").asText(),
                headers,
                event.path("isBase64Encoded").asBoolean() ? Base64.getDecoder().decode(body) : body.getBytes(UTF_8),
                http.path("sourceIp").asText());
    }
}
