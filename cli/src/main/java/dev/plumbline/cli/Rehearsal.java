package dev.plumbline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.base.Resources;
import dev.plumbline.core.pipeline.DryRun;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** The run from which the launcher has the JVM build its cache of loaded classes: one small audit on loopback. */
public final class Rehearsal {

    private Rehearsal() {}

    /** The argument is the cache's folder. SQLite's library is left there too, so that no later run has to unpack it. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        String library = org.sqlite.util.LibraryLoaderUtil.getNativeLibName();
        Files.write(
                folder.resolve(library),
                Resources.bytes(
                        org.sqlite.JDBC.class,
                        org.sqlite.util.LibraryLoaderUtil.getNativeLibResourcePath() + "/" + library));
        var server = com.sun.net.httpserver.HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", Rehearsal::answer);
        server.start();
        String site = "http://127.0.0.1:" + server.getAddress().getPort();
        String data = folder.resolve("data").toString();
        int worst = Stream.of(
                        "audit " + site + " --gap 0 --no-external",
                        "show last --format json",
                        "show last --format html",
                        "show last --format csv",
                        "access " + site,
                        "diff last last",
                        "list",
                        "delete last")
                .mapToInt(command -> Main.run(Stream.concat(Stream.of(command.split(" ")), Stream.of("--data", data))
                        .toArray(String[]::new)))
                .max()
                .orElseThrow();
        System.exit(worst);
    }

    private static void answer(com.sun.net.httpserver.HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        boolean robots = path.equals("/robots.txt");
        byte[] body = (robots ? "User-agent: GPTBot\nDisallow: /\n" : DryRun.PAGE).getBytes(UTF_8);
        boolean head = exchange.getRequestMethod().equals("HEAD");
        try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", robots ? "text/plain" : "text/html");
            exchange.sendResponseHeaders(
                    robots || Set.of("/", "/one", "/two").contains(path) ? 200 : 404, head ? -1 : body.length);
            if (!head) exchange.getResponseBody().write(body);
        }
    }
}
