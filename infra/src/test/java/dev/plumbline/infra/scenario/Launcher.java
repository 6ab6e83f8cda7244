package dev.plumbline.infra.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.infra.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs ./plumbline under GNU time, in a folder of its own. */
final class Launcher implements AutoCloseable {
    final Path folder = unchecked(() -> Files.createTempDirectory("plumbline-measure"));

    record Took(double cpu, double wall, long megabytes) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f s, %.2f s of CPU, %d MB resident", wall, cpu, megabytes);
        }
    }

    Launcher() {
        run("", "--version");
    }

    ProcessBuilder command(String javaOptions, Object... arguments) {
        ProcessBuilder command =
                new ProcessBuilder(Stream.concat(Stream.of(Checkout.ROOT.resolve("plumbline")), Stream.of(arguments))
                        .map(String::valueOf)
                        .collect(Collectors.toCollection(ArrayList::new)));
        command.environment()
                .putAll(Map.of(
                        "PLUMBLINE_JAVA_OPTS",
                        javaOptions,
                        "PLUMBLINE_DATA",
                        folder.resolve("data").toString()));
        return command.directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile());
    }

    /** What it printed is left in the file "output". */
    Took run(String javaOptions, Object... arguments) {
        ProcessBuilder command = command(javaOptions, arguments)
                .redirectOutput(folder.resolve("output").toFile());
        command.command().addAll(0, List.of("/usr/bin/time", "-f", "%U %S %e %M", "-o", "time"));
        return unchecked(() -> {
            assertThat(command.start().waitFor())
                    .as(() -> unchecked(() -> Files.readString(folder.resolve("errors"))))
                    .isZero();
            double[] figures = Stream.of(
                            Files.readString(folder.resolve("time")).strip().split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return new Took(figures[0] + figures[1], figures[2], (long) figures[3] / 1024);
        });
    }

    Took median(Object... arguments) {
        return IntStream.range(0, 9)
                .mapToObj(_ -> run("", arguments))
                .sorted(Comparator.comparingDouble(Took::wall))
                .toList()
                .get(4);
    }

    String output() {
        return unchecked(() -> Files.readString(folder.resolve("output")));
    }

    Path write(String name, Stream<String> lines) {
        return unchecked(() -> Files.write(folder.resolve(name), lines.toList()));
    }

    long storedBytes() {
        return org.apache.commons.io.FileUtils.sizeOf(folder.resolve("data").toFile());
    }

    static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        org.apache.commons.io.FileUtils.deleteQuietly(folder.toFile());
    }
}
