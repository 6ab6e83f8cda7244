package dev.plumbline.service.http;

import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Carries requests to a handler, with the JDK's own server, on loopback alone. */
public final class LoopbackServer implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

    static {
        // Without these a small answer waits 40 ms for an ACK, and a client that is still sending an oversized body
        // sees a reset and not the 413.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.drainAmount", Integer.toString(64 << 20));
    }

    /** Binds at once, so that the address is known before the handler is made. Port 0 takes any free one. */
    public LoopbackServer(int port) {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port), 256);
        } catch (BindException taken) {
            throw new BadInput("Port " + port + " is in use or not allowed; choose another with --port.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Url url() {
        return Url.of("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    public void start(Function<WebRequest, WebResponse> handler) {
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                send(handler.apply(read(exchange)), exchange);
            }
        });
        server.start();
    }

    private static WebRequest read(HttpExchange exchange) throws IOException {
        Map<String, String> headers = new HashMap<>();
        exchange.getRequestHeaders()
                .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), String.join("; ", values)));
        return new WebRequest(
                exchange.getRequestMethod(),
                exchange.getRequestURI().getRawPath(),
                requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""),
                headers,
                exchange.getRequestBody().readNBytes(WebRequest.MAX_BODY_BYTES + 1),
                exchange.getRemoteAddress().getAddress().getHostAddress());
    }

    private static void send(WebResponse response, HttpExchange exchange) throws IOException {
        response.headers().forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(response.status(), response.body().length == 0 ? -1 : response.body().length);
        if (response.body().length > 0) exchange.getResponseBody().write(response.body());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
