package dev.plumbline.infra.emulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.base.Json;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands in for the HTTP API: it turns a request into an event of payload format 2.0, and the answer back. */
final class HttpFront implements AutoCloseable {
    /** Lambda's limit on an event and on an answer. */
    private static final int LARGEST_PAYLOAD = 6 << 20;

    /** Each request in hand takes a JVM. */
    private final Semaphore inHand = new Semaphore(2, true);

    private final HttpServer server;
    private final Observer observer;
    private volatile @Nullable WorkerPool function;

    HttpFront(int port, Observer observer) {
        this.observer = observer;
        this.server = Loopback.serve(port, this::handle);
    }

    URI origin() {
        return Loopback.origin(server);
    }

    void connect(WorkerPool pool) {
        function = pool;
    }

    private void handle(HttpExchange exchange) throws IOException {
        WorkerPool pool = function;
        String event = event(exchange);
        if (pool == null || event.length() > LARGEST_PAYLOAD) {
            Loopback.answer(exchange, pool == null ? 503 : 413, new byte[0]);
            return;
        }
        observer.requested();
        Invocation invocation;
        inHand.acquireUninterruptibly();
        try {
            invocation = pool.invoke(event);
        } finally {
            inHand.release();
        }
        if (invocation.succeeded() && invocation.payload().length() <= LARGEST_PAYLOAD) {
            answer(exchange, Json.MAPPER.readTree(invocation.payload()));
        } else {
            Loopback.answer(exchange, 500, new byte[0]);
        }
    }

    private static String event(HttpExchange exchange) throws IOException {
        ObjectNode event = Json.MAPPER
                .createObjectNode()
                .put("version", "2.0")
                .put("routeKey", "$default")
                .put("rawPath", exchange.getRequestURI().getRawPath())
                .put(
                        "rawQueryString",
                        requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
        ObjectNode headers = event.putObject("headers");
        exchange.getRequestHeaders().forEach((name, values) -> {
            if (name.equalsIgnoreCase("cookie")) {
                Stream.of(String.join("; ", values).split("; ", -1)).forEach(event.withArrayProperty("cookies")::add);
            } else {
                headers.put(name.toLowerCase(Locale.ROOT), String.join(",", values));
            }
        });
        event.putObject("requestContext")
                .putObject("http")
                .put("method", exchange.getRequestMethod())
                .put("sourceIp", exchange.getRemoteAddress().getAddress().getHostAddress());
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_PAYLOAD);
        if (body.length > 0) event.put("body", Base64.getEncoder().encodeToString(body));
        return event.put("isBase64Encoded", body.length > 0).toString();
    }

    private static void answer(HttpExchange exchange, JsonNode answer) throws IOException {
        answer.path("headers")
                .forEachEntry((name, value) -> exchange.getResponseHeaders().add(name, value.asText()));
        answer.path("cookies").forEach(cookie -> exchange.getResponseHeaders().add("Set-Cookie", cookie.asText()));
        String body = answer.path("body").asText();
        Loopback.answer(
                exchange,
                answer.required("statusCode").asInt(),
                answer.path("isBase64Encoded").asBoolean() ? Base64.getDecoder().decode(body) : body.getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
