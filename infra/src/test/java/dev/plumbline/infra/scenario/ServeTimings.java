package dev.plumbline.infra.scenario;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times free audits on plumbline serve, of sites that answer in 100 ms. */
final class ServeTimings {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String server;

    private ServeTimings(String server) {
        this.server = server;
    }

    static void run() {
        try (Launcher launcher = new Launcher()) {
            ProcessBuilder command = launcher.command("", "serve", "--port", 0, "--allow-host", "127.0.0.1");
            Stream.of("CLIENT", "DOMAIN")
                    .forEach(quota -> command.environment().put("PLUMBLINE_FREE_PER_" + quota, "1000"));
            Process serve = Launcher.unchecked(command::start);
            try {
                ServeTimings timings = new ServeTimings(
                        Launcher.unchecked(serve.inputReader()::readLine).replaceAll("^Listening on |/$", ""));
                timings.one(0);
                timings.one(40);
                timings.crowd();
            } finally {
                serve.destroy();
            }
        }
    }

    private static MockSite site(int images) {
        String tags = IntStream.range(0, images)
                .mapToObj(n -> "<img alt=Photo src=/i" + n + ".png>")
                .collect(joining());
        return new MockSite()
                .otherwise(hit -> (hit.path().endsWith(".png")
                                ? Reply.of("image/png", new byte[9])
                                : hit.path().matches("/(p\\d)?")
                                        ? Reply.page(
                                                "Page", ScriptedSite.links("/p1", "/p2", "/p3", "/p4", "/p5") + tags)
                                        : Reply.status(404))
                        .after(100));
    }

    private void one(int images) {
        try (MockSite site = site(images)) {
            long start = Time.SYSTEM.millis();
            String audit = start(site);
            await(audit, state -> state.hasNonNull("aiAccess"));
            long verdicts = Time.SYSTEM.millis() - start;
            await(audit, ServeTimings::isDone);
            System.out.println("serve: with " + images + " link checks, verdicts after " + verdicts
                    + " ms and the report after " + (Time.SYSTEM.millis() - start) + " ms");
        }
    }

    private void crowd() {
        List<MockSite> sites = IntStream.range(0, 200).mapToObj(_ -> site(5)).toList();
        long start = Time.SYSTEM.millis();
        sites.stream().map(this::start).toList().forEach(audit -> await(audit, ServeTimings::isDone));
        System.out.println("serve: 200 audits of 200 sites at once took " + (Time.SYSTEM.millis() - start) + " ms");
        for (MockSite site : sites) {
            assertThat(site.paths()).contains("/p4", "/i4.png");
            site.close();
        }
    }

    private static boolean isDone(JsonNode state) {
        assertThat(state.path("status").asText()).isIn("queued", "running", "done");
        return state.path("status").asText().equals("done");
    }

    private String start(MockSite site) {
        return "/api/audits/"
                + send("/api/audits", "POST", Json.write(Map.of("url", site.origin())))
                        .path("id")
                        .asText();
    }

    private void await(String audit, Predicate<JsonNode> reached) {
        while (!reached.test(send(audit, "GET", ""))) Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + 25);
    }

    private JsonNode send(String path, String method, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server + path))
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return Launcher.unchecked(() -> Json.MAPPER.readTree(
                http.send(request, HttpResponse.BodyHandlers.ofString()).body()));
    }
}
