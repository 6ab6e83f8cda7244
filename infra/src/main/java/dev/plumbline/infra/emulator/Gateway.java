package dev.plumbline.infra.emulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.base.Json;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.Permission;
import dev.plumbline.infra.template.Role;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The one endpoint of the emulated AWS. It holds each function to its role, and passes the call on to the service. */
final class Gateway implements AutoCloseable {
    private static final Set<String> HOP_HEADERS = Set.of(
            "host",
            "connection",
            "keep-alive",
            "content-length",
            "transfer-encoding",
            "expect",
            "date",
            "upgrade",
            "http2-settings");

    private final Map<String, URI> upstream;
    private final Map<String, Role> roles;
    private final SecretsAndMail standIn;
    private final Observer observer;
    private final HttpServer server;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    /** @param roles by access key id; any other key is the operator's, and may do everything */
    Gateway(Services services, SecretsAndMail standIn, Map<String, Role> roles, Observer observer) {
        this.upstream = Map.of("dynamodb", services.dynamoDb(), "sqs", services.sqs(), "s3", services.s3());
        this.standIn = standIn;
        this.roles = roles;
        this.observer = observer;
        this.server = Loopback.serve(0, this::handle);
    }

    URI endpoint() {
        return Loopback.origin(server);
    }

    private void handle(HttpExchange exchange) throws IOException {
        SdkCall call = SdkCall.read(exchange);
        if (refused(exchange, call, call.needs())) return;
        if (!upstream.containsKey(call.service())) {
            byte[] answer = Json.write(standIn.answer(call)).getBytes(UTF_8);
            observer.called(call, answer);
            Loopback.answer(exchange, 200, answer);
            return;
        }
        HttpResponse<byte[]> answer = forward(exchange, call);
        // S3 tells only those who may list the bucket that an object is missing.
        boolean missing = call.operation().equals("GetObject") && answer.statusCode() == 404;
        if (missing && refused(exchange, call, List.of(call.listBucket()))) return;
        if (roles.containsKey(call.caller())) observer.called(call, answer.body());
        answer.headers().map().forEach((name, values) -> {
            if (isEndToEnd(name)) exchange.getResponseHeaders().put(name, values);
        });
        Loopback.answer(exchange, answer.statusCode(), answer.body());
    }

    private boolean refused(HttpExchange exchange, SdkCall call, List<Permission> needs) throws IOException {
        Role role = roles.get(call.caller());
        List<Permission> lacking = role == null
                ? List.of()
                : needs.stream().filter(need -> !role.allows(need)).toList();
        if (lacking.isEmpty()) return false;
        observer.denied(call.caller(), lacking.getFirst());
        Loopback.answer(exchange, 403, new byte[0]);
        return true;
    }

    private HttpResponse<byte[]> forward(HttpExchange exchange, SdkCall call) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        requireNonNull(upstream.get(call.service())).resolve(call.uri()))
                .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofByteArray(call.body()));
        exchange.getRequestHeaders().forEach((name, values) -> {
            if (isEndToEnd(name)) values.forEach(value -> request.header(name, value));
        });
        try {
            return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new IOException(stopping);
        }
    }

    private static boolean isEndToEnd(String header) {
        return !HOP_HEADERS.contains(header.toLowerCase(Locale.ROOT));
    }

    @Override
    public void close() {
        server.stop(0);
        http.shutdownNow();
    }
}
