package dev.plumbline.core.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.url.Url;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A scripted website on loopback that logs what it is asked. It speaks HTTP by hand so that it can misbehave. */
public final class MockSite implements AutoCloseable {
    private final ServerSocket server;
    private final Map<String, Handler> routes = new ConcurrentHashMap<>();
    private final List<Hit> log = Collections.synchronizedList(new ArrayList<>());
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicInteger connections = new AtomicInteger();
    private volatile Function<Hit, Reply> fallback = hit -> Reply.status(404);

    /**
     * A request as the server saw it.
     *
     * @param inFlight how many requests were unanswered on its arrival, itself included
     */
    public record Hit(String method, String path, Map<String, String> headers, long startNanos, int inFlight) {}

    /** Writes a whole response, or fails to. Returns whether the connection may be used again. */
    public interface Handler {
        boolean answer(Hit hit, OutputStream out, Runnable answered) throws IOException, InterruptedException;
    }

    public MockSite() {
        this(listen());
    }

    /** On a socket of the caller's, such as a TLS one. */
    public MockSite(ServerSocket server) {
        this.server = server;
        Thread.ofPlatform().daemon().start(this::accept);
    }

    private static ServerSocket listen() {
        try {
            return new ServerSocket(0, 512, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int port() {
        return server.getLocalPort();
    }

    public String origin() {
        return "http://127.0.0.1:" + port();
    }

    public Url url(String path) {
        return Url.of(origin() + path);
    }

    public MockSite on(String path, Reply reply) {
        return on(path, hit -> reply);
    }

    public MockSite on(String path, Function<Hit, Reply> replies) {
        return raw(path, (hit, out, answered) -> write(replies.apply(hit), hit, out, answered));
    }

    /** Gives each reply in turn, and the last from then on. */
    public MockSite inTurn(String path, Reply... replies) {
        AtomicInteger asked = new AtomicInteger();
        return on(path, hit -> replies[Math.min(asked.getAndIncrement(), replies.length - 1)]);
    }

    public MockSite raw(String path, Handler handler) {
        routes.put(path, handler);
        return this;
    }

    public MockSite otherwise(Function<Hit, Reply> replies) {
        fallback = replies;
        return this;
    }

    public List<Hit> hits() {
        return List.copyOf(log).stream()
                .sorted(Comparator.comparingLong(Hit::startNanos))
                .toList();
    }

    public List<String> paths() {
        return hits().stream().map(Hit::path).toList();
    }

    public int connections() {
        return connections.get();
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = server.accept();
                connections.incrementAndGet();
                open.add(socket);
                Thread.ofPlatform().daemon().start(() -> serve(socket));
            }
        } catch (IOException closed) {
            // The site was closed.
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            socket.setTcpNoDelay(true);
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            OutputStream out = new BufferedOutputStream(socket.getOutputStream());
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (!exchange(System.nanoTime(), line, in, out)) break;
            }
        } catch (IOException | InterruptedException hungUp) {
            // A crawler may hang up on a body that it does not want.
        } finally {
            open.remove(socket);
        }
    }

    private boolean exchange(long start, String requestLine, BufferedReader in, OutputStream out)
            throws IOException, InterruptedException {
        Map<String, String> headers = new HashMap<>();
        for (String line = in.readLine(); line != null && !line.isEmpty(); line = in.readLine()) {
            String[] header = line.split(":", 2);
            if (header.length == 2) headers.put(header[0].toLowerCase(Locale.ROOT), header[1].strip());
        }
        String[] words = requestLine.split(" ", -1);
        if (words.length != 3) return false;
        Hit hit = new Hit(words[0], words[1], headers, start, inFlight.incrementAndGet());
        log.add(hit);
        AtomicBoolean counted = new AtomicBoolean(true);
        Runnable answered = () -> {
            if (counted.getAndSet(false)) inFlight.decrementAndGet();
        };
        try {
            Handler handler = routes.get(hit.path());
            boolean reusable = handler == null
                    ? write(fallback.apply(hit), hit, out, answered)
                    : handler.answer(hit, out, answered);
            out.flush();
            return reusable;
        } finally {
            answered.run();
        }
    }

    private boolean write(Reply reply, Hit hit, OutputStream out, Runnable answered)
            throws IOException, InterruptedException {
        Thread.sleep(reply.delayMillis());
        byte[] body = new String(reply.body(), ISO_8859_1)
                .replace("{origin}", origin())
                .getBytes(ISO_8859_1);
        StringBuilder head = new StringBuilder("HTTP/1.1 " + reply.status() + " Scripted\r\n");
        reply.headers()
                .forEach((name, value) -> head.append(name + ": " + value.replace("{origin}", origin()) + "\r\n"));
        answered.run();
        out.write(head.append("Content-Length: " + body.length + "\r\n\r\n")
                .toString()
                .getBytes(UTF_8));
        if (!hit.method().equals("HEAD")) out.write(body);
        return true;
    }

    @Override
    public void close() {
        try {
            server.close();
            for (Socket socket : open) socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
