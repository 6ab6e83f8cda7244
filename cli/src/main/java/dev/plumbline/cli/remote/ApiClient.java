package dev.plumbline.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.cli.CouldNotRun;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.output.ProgressLine;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls the API, and turns its refusals into the command line's. */
public final class ApiClient {
    private static final int POLL_MILLIS = 500;

    private final Url server;
    private final @Nullable String key;
    private final Function<WebRequest, WebResponse> transport;

    public ApiClient(Url server, @Nullable String key, Function<WebRequest, WebResponse> transport) {
        this.server = server;
        this.key = key == null || key.isBlank() ? null : key.strip();
        this.transport = transport;
        if (this.key != null && !this.key.matches("[!-~]+"))
            throw new BadInput("The key holds a space or a character that no key has.");
    }

    public static ApiClient overHttp(Url server, @Nullable String key) {
        if (!server.isHttps() && !Network.isLocalLiteral(server))
            throw new BadInput("Give --server an https address; over http the key could be read on the way.");
        HttpClient http = HttpClient.newBuilder()
                .connectTimeout(Duration.ofSeconds(10))
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        return new ApiClient(server, key, request -> send(http, server, request));
    }

    public byte[] bytes(String path) {
        return call("GET", path, null);
    }

    public JsonNode get(String path) {
        return json("GET", path, null);
    }

    public <T> T get(String path, Class<T> type) {
        return parse(bytes(path), type);
    }

    public JsonNode json(String method, String path, @Nullable Object body) {
        return parse(call(method, path, body), JsonNode.class);
    }

    /** Every item of a paged list, fetched as the stream is consumed. */
    public <T> Stream<T> items(String path, Class<T> type) {
        String first = path + (path.contains("?") ? "&" : "?") + "limit=1000";
        return Stream.iterate(
                        Optional.of(get(first)),
                        Optional::isPresent,
                        page -> page.map(one -> one.path("next").textValue())
                                .map(next -> get(first + "&cursor=" + Fields.encode(next))))
                .flatMap(page -> page.orElseThrow().path("items").valueStream())
                .map(item -> Json.MAPPER.convertValue(item, type));
    }

    /** Waits until the audit or check at this path has ended. */
    public void await(String path, Function<JsonNode, String> progress) {
        try (ProgressLine line = new ProgressLine()) {
            while (true) {
                JsonNode state = get(path);
                if (!Set.of("queued", "running").contains(state.path("status").asText())) return;
                line.update(() -> progress.apply(state));
                Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + POLL_MILLIS);
            }
        }
    }

    private byte[] call(String method, String path, @Nullable Object body) {
        Map<String, String> headers =
                new HashMap<>(Map.of("host", server.authority(), "content-type", "application/json"));
        if (key != null) headers.put("authorization", "Bearer " + key);
        String[] target = path.split("\\?", 2);
        WebResponse response = transport.apply(new WebRequest(
                method,
                target[0],
                target.length == 2 ? target[1] : "",
                headers,
                body == null ? new byte[0] : Json.write(body).getBytes(UTF_8),
                "127.0.0.1"));
        if (response.status() < 300) return response.body();
        String sentence = parse(response.body(), JsonNode.class)
                .path("detail")
                .asText(server.origin() + " answered " + response.status() + ".");
        throw response.status() >= 500 || response.status() == 429 || response.status() == 402
                ? new CouldNotRun(sentence)
                : new BadInput(sentence);
    }

    private <T> T parse(byte[] body, Class<T> type) {
        try {
            return Json.MAPPER.readValue(body.length == 0 ? "{}".getBytes(UTF_8) : body, type);
        } catch (IOException e) {
            throw new CouldNotRun(server.origin() + " did not answer as Plumbline's API does; check --server.");
        }
    }

    private static WebResponse send(HttpClient http, Url server, WebRequest request) {
        URI uri =
                URI.create(server.origin() + request.path() + (request.query().isEmpty() ? "" : "?" + request.query()));
        HttpRequest.Builder message = HttpRequest.newBuilder(uri)
                .timeout(Duration.ofMinutes(2))
                .method(request.method(), HttpRequest.BodyPublishers.ofByteArray(request.body()));
        request.headers().entrySet().stream()
                .filter(header -> !header.getKey().equals("host"))
                .forEach(header -> message.header(header.getKey(), header.getValue()));
        try {
            HttpResponse<byte[]> answer = http.send(message.build(), HttpResponse.BodyHandlers.ofByteArray());
            // A large answer lies behind a signed link, which must not be given the key.
            if (answer.statusCode() == 303)
                answer = http.send(
                        HttpRequest.newBuilder(uri.resolve(
                                        answer.headers().firstValue("location").orElse("")))
                                .build(),
                        HttpResponse.BodyHandlers.ofByteArray());
            return new WebResponse(answer.statusCode(), Map.of(), answer.body());
        } catch (IOException e) {
            throw new CouldNotRun(server.origin() + " could not be reached; check --server and the network.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CouldNotRun("The command was interrupted.");
        }
    }
}
