package dev.plumbline.documents;

import dev.plumbline.core.base.Json;
import dev.plumbline.core.stage.DocumentReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Reads each document in a JVM of its own, which is the only way to stop a parser that loops or fills its heap. */
public final class IsolatedReader implements DocumentReader {
    private static final int MOST_SECONDS = 30;

    @Override
    public Text read(byte[] file) {
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:+DisplayVMOutputToStderr",
                        "-XX:-UsePerfData",
                        "-Djava.awt.headless=true",
                        "-cp",
                        classPath(),
                        Parser.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().clear();
        try {
            Process parser = command.start();
            try {
                var _ = parser.onExit()
                        .orTimeout(MOST_SECONDS, TimeUnit.SECONDS)
                        .exceptionally(_ -> parser.destroyForcibly());
                return converse(parser, file);
            } finally {
                parser.destroyForcibly();
            }
        } catch (IOException couldNotStart) {
            throw new UncheckedIOException(couldNotStart);
        }
    }

    private static Text converse(Process parser, byte[] file) {
        try {
            try (OutputStream in = parser.getOutputStream()) {
                in.write(file);
            }
            return Json.MAPPER.readValue(parser.getInputStream(), Text.class);
        } catch (IOException died) {
            return Text.unread("Reading it takes more time or memory than one document may have.");
        }
    }

    /** Lambda loads a function from a folder that is not on the JVM's own class path. */
    private static String classPath() {
        try {
            return Path.of(IsolatedReader.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    + File.pathSeparator
                    + System.getProperty("java.class.path");
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
