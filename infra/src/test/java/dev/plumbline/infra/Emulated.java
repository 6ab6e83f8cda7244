package dev.plumbline.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.aws.Deployment;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.infra.emulator.Emulator;
import dev.plumbline.infra.emulator.SdkCall;
import dev.plumbline.infra.meter.Meter;
import dev.plumbline.infra.template.Permission;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/** The template running on the emulator, with what its functions did. */
public final class Emulated extends Meter implements AutoCloseable {
    public final List<String> denied = new CopyOnWriteArrayList<>();
    public final List<String> failures = new CopyOnWriteArrayList<>();
    public final List<String> objectsWritten = new CopyOnWriteArrayList<>();
    public final List<String> mail = new CopyOnWriteArrayList<>();
    public final Emulator emulator;
    public final Audits audits;

    private final HttpClient http =
            HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build();

    public Emulated(int pageWorkers, Map<String, String> parameters) {
        emulator = new Emulator(
                Checkout.services(),
                new Emulator.Options(Checkout.ROOT, 0, Set.of("127.0.0.1"), pageWorkers, parameters),
                this);
        audits = new Audits(new Deployment(emulator.environment()).backend());
    }

    /** A deep audit of a verified host, at the shortest gap that a deployment allows. */
    public static AuditSettings quick(MockSite site) {
        return AuditSettings.of(site.url("/"), Tier.DEEP).with(Trust.LOCAL).with(Conduct.STANDARD.withPace(50, 3));
    }

    public String start(AuditSettings settings) {
        return audits.start(UUID.randomUUID().toString(), settings.tier() == Tier.FREE ? null : "account", settings)
                .key();
    }

    public Report await(String key) {
        until(() -> audits.state(key).orElseThrow().status().isFinal());
        return audits.report(key).orElseThrow();
    }

    public void until(BooleanSupplier done) {
        for (long end = Time.SYSTEM.millis()
                        + Duration.ofMinutes(Long.getLong("plumbline.patience", 2))
                                .toMillis();
                !done.getAsBoolean(); ) {
            assertThat(denied).isEmpty();
            assertThat(Time.SYSTEM.millis())
                    .as("it ends; failures: %s", failures)
                    .isLessThan(end);
            Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + 100);
        }
    }

    public String text(String key, String method, String path, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(emulator.website().resolve(path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .header("Content-Type", "application/json");
        if (key != null) request.header("Authorization", "Bearer " + key);
        HttpResponse<String> answer = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(answer.statusCode())
                .as("%s %s: %s %s %s", method, path, answer.body(), denied, failures)
                .isLessThan(300);
        return answer.body();
    }

    public JsonNode api(String key, String method, String path, Object body) {
        try {
            return Json.MAPPER.readTree(text(key, method, path, body == null ? "" : Json.write(body)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts an audit or a check through the API, waits for its end, and returns its address. */
    public String run(String key, String collection, Object order) {
        String path = collection + "/"
                + api(key, "POST", collection, order).path("id").asText();
        until(() -> api(key, "GET", path, null).path("status").asText().equals("done"));
        return path;
    }

    public static String event(String name) {
        try {
            return Files.readString(Checkout.ROOT.resolve("events/" + name + ".json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void called(SdkCall call, byte[] answer) {
        super.called(call, answer);
        if (call.name().equals("s3:PutObject"))
            objectsWritten.add(call.uri().getPath().split("/", 3)[2]);
    }

    @Override
    public synchronized void logged(String function, String line) {
        super.logged(function, line);
        if (!line.contains("\"level\":\"INFO\"") && !line.startsWith("WARNING")) failures.add(function + " " + line);
    }

    @Override
    public void denied(String function, Permission lacking) {
        denied.add(function + " " + lacking);
    }

    @Override
    public void mailed(String to, String subject, String text) {
        mail.add(text);
    }

    @Override
    public void close() {
        emulator.close();
        http.shutdownNow();
    }
}
