package dev.plumbline.infra.emulator;

import static java.util.Objects.requireNonNull;

import dev.plumbline.aws.Deployment;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.FunctionSpec;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Starts a function's jar the way Lambda's Java runtime does: unpacked, with only the template's environment. */
public final class LambdaRuntime implements AutoCloseable {
    private static final String MAIN = "com.amazonaws.services.lambda.runtime.api.client.AWSLambda";

    private final Path runtimeJars;
    private final Path scratch;
    private final URI endpoint;
    private final Set<String> openHosts;
    private final Observer observer;
    private final Map<Path, Path> unpacked = new ConcurrentHashMap<>();

    /** How a worker comes to its first event. */
    public enum Start {
        COLD,
        /** The hooks around SnapStart's snapshot run, though no snapshot is taken. */
        SNAP_START
    }

    LambdaRuntime(Path checkout, URI endpoint, Set<String> openHosts, Observer observer) {
        this.runtimeJars = checkout.resolve("infra/target/lambda-runtime");
        this.endpoint = endpoint;
        this.openHosts = openHosts;
        this.observer = observer;
        try {
            this.scratch = Files.createTempDirectory("plumbline-emulator");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Worker start(FunctionSpec function, Start start) {
        return start(function, function.variables(), start);
    }

    public Worker start(FunctionSpec function, Map<String, String> variables, Start start) {
        Path task = unpacked.computeIfAbsent(function.jar(), jar -> unpack(jar, scratch.resolve(function.id())));
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:MaxRAM=" + function.memoryMegabytes() + "m",
                        "-XX:MaxRAMPercentage=80",
                        "-XX:InitialRAMPercentage=25",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "--enable-native-access=ALL-UNNAMED",
                        "--add-opens=java.base/java.util=ALL-UNNAMED",
                        "-Djava.io.tmpdir=" + scratch,
                        "-Dcom.amazonaws.services.lambda.runtime.api.client.runtimeapi.NativeClient.JNI="
                                + nativeClient(),
                        "-Dorg.crac.Core.Compat=com.amazonaws.services.lambda.crac",
                        "-D" + Deployment.OPEN_HOSTS_PROPERTY + "=" + String.join(",", openHosts),
                        "-cp",
                        runtimeJars + File.separator + "*",
                        MAIN,
                        function.handler())
                .directory(task.toFile());
        Map<String, String> environment = command.environment();
        environment.clear();
        environment.putAll(variables);
        environment.putAll(Services.variables(endpoint, function.id()));
        environment.put("LANG", "C.UTF-8");
        // In place of the render function's image, this machine's Chromium.
        environment.put("PATH", System.getenv("PATH"));

        // And its Node.js.
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "node"))
                .filter(Files::isExecutable)
                .findFirst()
                .ifPresent(node -> command.command().add(1, "-Dplaywright.nodejs.path=" + node));
        environment.put("LAMBDA_TASK_ROOT", task.toString());
        environment.put("AWS_LAMBDA_FUNCTION_NAME", function.id());
        environment.put("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", Integer.toString(function.memoryMegabytes()));
        environment.put("AWS_LAMBDA_INITIALIZATION_TYPE", start == Start.COLD ? "on-demand" : "snap-start");
        return new Worker(function, command, observer);
    }

    /** Left to themselves, workers unpack this library to one fixed path, over each other's feet. */
    private Path nativeClient() {
        Path client = unpacked.computeIfAbsent(
                runtimeJars.resolve("aws-lambda-java-runtime-interface-client.jar"),
                jar -> unpack(jar, scratch.resolve("runtime")));
        return client.resolve("jni/libaws-lambda-jni.linux-"
                + (System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64") + ".so");
    }

    private static Path unpack(Path jar, Path folder) {
        if (!Files.exists(jar)) throw new BadInput(jar + " is missing: run mvn package.");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(file -> !file.isDirectory()).toList()) {
                Path file = folder.resolve(entry.getName()).normalize();
                if (!file.startsWith(folder)) throw new IOException(entry + " lies outside " + jar);
                Path parent = requireNonNull(file.getParent());
                if (!Files.isDirectory(parent)) Files.createDirectories(parent);
                Files.copy(zip.getInputStream(entry), file);
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        org.apache.commons.io.FileUtils.deleteQuietly(scratch.toFile());
    }
}
