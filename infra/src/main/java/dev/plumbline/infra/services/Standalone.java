package dev.plumbline.infra.services;

import dev.plumbline.core.base.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the services without Docker, as two child processes that end when this one does. */
final class Standalone {
    private static final String READY = "ports ";

    private Standalone() {}

    static Services start(Path dynaliteFolder) {
        List<Process> started = new ArrayList<>();
        Runnable stop = () -> started.forEach(Standalone::stop);
        try {
            Process jvm = run(new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-Xmn128m",
                    "--sun-misc-unsafe-memory-access=allow",
                    "--enable-native-access=ALL-UNNAMED",
                    "-cp",
                    System.getProperty("java.class.path"),
                    QueueAndBucketServers.class.getName()));
            started.add(jvm);
            Process dynalite = dynalite(dynaliteFolder);
            started.add(dynalite);
            URI dynamoDb = endpoints(dynalite, "dynalite").getFirst();
            List<URI> others = endpoints(jvm, "ElasticMQ and S3Mock");
            return new Services(dynamoDb, others.get(0), others.get(1), stop);
        } catch (IOException e) {
            stop.run();
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            stop.run();
            throw e;
        }
    }

    private static Process dynalite(Path folder) {
        try {
            if (!Files.exists(folder.resolve("node_modules/.package-lock.json"))) {
                Process npm = run(new ProcessBuilder("npm", "ci", "--silent").directory(folder.toFile()));
                if (npm.onExit().join().exitValue() != 0) throw new BadInput("npm ci failed in " + folder + ".");
            }
            return run(new ProcessBuilder("node", "start.js").directory(folder.toFile()));
        } catch (IOException notInstalled) {
            throw new BadInput(
                    "The AWS services cannot be emulated: start Docker, or install Node.js 20 or later with npm.");
        }
    }

    private static Process run(ProcessBuilder command) throws IOException {
        return command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    }

    private static List<URI> endpoints(Process server, String name) throws IOException {
        BufferedReader output = server.inputReader();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (!line.startsWith(READY)) continue;
            // A server would block once the pipe was full.
            Thread.ofPlatform().daemon().start(() -> discard(output));
            return Stream.of(line.substring(READY.length()).split(" ", -1))
                    .map(port -> URI.create("http://127.0.0.1:" + port))
                    .toList();
        }
        throw new IllegalStateException(name + " did not start.");
    }

    private static void discard(BufferedReader output) {
        try {
            output.transferTo(Writer.nullWriter());
        } catch (IOException stopped) {
            // The server was stopped.
        }
    }

    private static void stop(Process server) {
        server.destroy();
        server.onExit().completeOnTimeout(server, 10, TimeUnit.SECONDS).join().destroyForcibly();
    }
}
