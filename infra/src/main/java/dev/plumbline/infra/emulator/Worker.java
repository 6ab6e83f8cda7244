package dev.plumbline.infra.emulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.infra.template.FunctionSpec;
import dev.plumbline.infra.template.Stack;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** One execution environment: a JVM under AWS's runtime interface client, and the Runtime API that feeds it. */
public final class Worker implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(2);

    private final FunctionSpec function;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final CompletableFuture<Boolean> ready = new CompletableFuture<>();
    private final HttpServer runtimeApi;
    private final Process process;
    private volatile CompletableFuture<Answer> answer = new CompletableFuture<>();

    private record Event(String json, long deadlineMillis) {}

    private record Answer(boolean succeeded, String payload) {}

    Worker(FunctionSpec function, ProcessBuilder command, Observer observer) {
        this.function = function;
        this.runtimeApi = Loopback.serve(0, this::handle);
        command.environment()
                .put("AWS_LAMBDA_RUNTIME_API", Loopback.origin(runtimeApi).getAuthority());
        try {
            this.process = command.redirectErrorStream(true).start();
        } catch (IOException e) {
            runtimeApi.stop(0);
            throw new UncheckedIOException(e);
        }
        Thread.ofPlatform().daemon().start(() -> watch(observer));
    }

    /** Waits until the handler is constructed, and says whether it was. */
    public boolean awaitStart() {
        return ready.completeOnTimeout(false, LONGEST_START.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    public Invocation invoke(String event) {
        if (!awaitStart()) {
            close();
            return new Invocation(
                    false,
                    answer.getNow(new Answer(false, "It did not start.")).payload(),
                    Duration.ZERO,
                    Duration.ZERO);
        }
        CompletableFuture<Answer> awaited = new CompletableFuture<>();
        answer = awaited;
        if (!process.isAlive()) died();
        Duration cpuBefore = cpu();
        long start = System.nanoTime();
        long timeout = function.timeout().toMillis();
        events.add(new Event(event, System.currentTimeMillis() + timeout));
        Answer timedOut = new Answer(false, "It timed out.");
        Answer given = awaited.completeOnTimeout(timedOut, timeout, TimeUnit.MILLISECONDS)
                .join();
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        Duration cpu = cpu().minus(cpuBefore);
        if (given.equals(timedOut)) close();
        return new Invocation(given.succeeded(), given.payload(), elapsed, cpu.isNegative() ? Duration.ZERO : cpu);
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    private Duration cpu() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        if (path.endsWith("/invocation/next")) {
            next(exchange);
        } else if (path.endsWith("/restore/next")) {
            // SnapStart would take its snapshot here. The same process goes on as if restored from it.
            Loopback.answer(exchange, 200, new byte[0]);
        } else {
            answer.complete(new Answer(path.endsWith("/response"), body));
            Loopback.answer(exchange, 202, new byte[0]);
        }
    }

    private void next(HttpExchange exchange) throws IOException {
        ready.complete(true);
        Event event;
        try {
            event = events.take();
        } catch (InterruptedException stopping) {
            return;
        }
        var headers = exchange.getResponseHeaders();
        headers.set("Content-Type", "application/json");
        headers.set("Lambda-Runtime-Aws-Request-Id", UUID.randomUUID().toString());
        headers.set("Lambda-Runtime-Deadline-Ms", Long.toString(event.deadlineMillis()));
        headers.set("Lambda-Runtime-Invoked-Function-Arn", Stack.regionalArn("lambda", "function:" + function.id()));
        Loopback.answer(exchange, 200, event.json().getBytes(UTF_8));
    }

    private void watch(Observer observer) {
        try (BufferedReader output = process.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                if (!line.startsWith("Picked up JAVA_TOOL_OPTIONS")) observer.logged(function.id(), line);
            }
        } catch (IOException killed) {
            // Killing a process closes its pipes.
        }
        close();
    }

    private void died() {
        answer.complete(new Answer(false, "It exited."));
        ready.complete(false);
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        died();
        // Releases the request for a next event, which nobody is left to read.
        events.add(new Event("", 0));
        runtimeApi.stop(0);
    }
}
