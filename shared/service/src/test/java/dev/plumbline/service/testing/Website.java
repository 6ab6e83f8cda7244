package dev.plumbline.service.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.store.Compression;
import dev.plumbline.core.store.MemoryBlobs;
import dev.plumbline.core.store.MemoryTable;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.Sites;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.core.url.Url;
import dev.plumbline.embedded.LocalQueue;
import dev.plumbline.service.Service;
import dev.plumbline.service.Workers;
import dev.plumbline.service.config.Mailer;
import dev.plumbline.service.config.Ports;
import dev.plumbline.service.config.Prices;
import dev.plumbline.service.config.Quotas;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.LoopbackServer;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The whole service on loopback, with a site to audit and a stand-in for Stripe. It fails if it logs any error. */
public final class Website implements AutoCloseable {
    public static final String ADMIN_KEY = "a".repeat(32);

    public final TestTime time = new TestTime();
    public final MemoryTable table = new MemoryTable();
    public final MemoryBlobs blobs = new MemoryBlobs();
    public final MockSite site = new MockSite().otherwise(Sites::faulty);
    public final StripeStandIn stripe = new StripeStandIn(time);
    public final List<Mailer.Mail> mail = new CopyOnWriteArrayList<>();
    public final List<String> messages = new CopyOnWriteArrayList<>();
    public final Service service;
    public final Backend backend;

    private final List<Throwable> errors = new CopyOnWriteArrayList<>();
    private final LocalQueue queue = new LocalQueue(6);
    private final LoopbackServer server = new LoopbackServer(0);
    private final HttpFetcher http = new HttpFetcher(TestAudit.loopbackOnly());

    public record Answer(int status, Map<String, String> headers, String text, JsonNode json) {
        public String at(String pointer) {
            return json.at(pointer).asText();
        }
    }

    public Website() {
        this(ServiceSettings.Offers.NONE, StageTools.NONE);
    }

    public Website(ServiceSettings.Offers offers, StageTools tools) {
        backend = new Backend(
                table,
                blobs,
                (step, delay) -> {
                    messages.add(step.toJson());
                    queue.send(step, delay);
                },
                time);
        ServiceSettings settings = new ServiceSettings(
                server.url(),
                true,
                "s".repeat(32),
                ADMIN_KEY,
                "team@example.com",
                null,
                stripe.keys(),
                Prices.STANDARD,
                Quotas.STANDARD,
                offers);
        PoliteFetcher fetcher = new PoliteFetcher(http, new Leases(table, time, LeaseTiming.ONE_MACHINE));
        service = new Service(
                backend,
                fetcher,
                TestAudit.loopbackOnly(),
                settings,
                new Ports(mail::add, null, _ -> List.of(), errors::add));
        queue.deliverTo(
                new Workers(backend, fetcher, Service.identity(settings), tools), (_, failure) -> errors.add(failure));
        server.start(service::handle);
    }

    public Url url() {
        return server.url();
    }

    public Answer send(String method, String target, String body, String... headers) {
        Map<String, String> all = new HashMap<>(Map.of("host", url().authority()));
        for (int i = 0; i < headers.length; i += 2) {
            if (headers[i + 1] != null) all.put(headers[i], headers[i + 1]);
        }
        String[] parts = (target + "?").split("\\?", -1);
        WebResponse response =
                service.handle(new WebRequest(method, parts[0], parts[1], all, body.getBytes(UTF_8), "203.0.113.7"));
        String type = response.headers().getOrDefault("Content-Type", "");
        JsonNode json = type.endsWith("json")
                ? parse(response.text())
                : com.fasterxml.jackson.databind.node.MissingNode.getInstance();
        if (target.startsWith("/api/")) ApiDescription.assertDescribes(method, parts[0], response.status(), type, json);
        return new Answer(response.status(), response.headers(), response.text(), json);
    }

    public Answer api(String key, String method, String target, Object body) {
        return send(
                method,
                target,
                body == null ? "" : Json.write(body),
                "content-type",
                "application/json",
                "authorization",
                key == null ? null : "Bearer " + key);
    }

    public Answer get(String key, String target) {
        return api(key, "GET", target, null);
    }

    public Answer webhook(String event, String signature) {
        return send(
                "POST",
                "/api/stripe/webhook",
                event,
                "content-type",
                "application/json",
                "stripe-signature",
                signature);
    }

    /** The API key of a new account that has so many credits. */
    public String customer(String email, int credits) {
        api(ADMIN_KEY, "POST", "/api/admin/grants", Map.of("email", email, "credits", credits));
        return api(ADMIN_KEY, "POST", "/api/admin/keys", Map.of("email", email, "name", "Tests"))
                .at("/key");
    }

    /** The cookie of a browser that has signed in. */
    public String signIn(String email) {
        send("POST", "/sign-in", "email=" + Fields.encode(email));
        return send("POST", signInLink().path(), "").headers().get("Set-Cookie").split(";", 2)[0];
    }

    public Url signInLink() {
        return Url.of(mail.getLast()
                .text()
                .lines()
                .filter(line -> line.startsWith("http"))
                .findFirst()
                .orElseThrow());
    }

    /** Proves that the site is the account's, and returns the claim's id. */
    public String verify(String key) {
        Answer claim = api(key, "POST", "/api/hosts", Map.of("host", site.origin()));
        site.on("/.well-known/plumbline-verification.txt", Reply.text(claim.at("/challenge/token")));
        assertThat(api(key, "POST", "/api/hosts/" + claim.at("/id") + "/check", null)
                        .status())
                .isEqualTo(200);
        return claim.at("/id");
    }

    /** Runs an audit of the site to its end, and returns its address in the API. */
    public String audit(String key, Map<String, Object> options) {
        Map<String, Object> order = new HashMap<>(options);
        order.put("url", site.origin());
        return finish(key, api(key, "POST", "/api/audits", order));
    }

    public String finish(String key, Answer started) {
        assertThat(started.status()).as(started.text()).isEqualTo(202);
        String path = started.headers().get("Location");
        for (int polls = 0; Set.of("queued", "running").contains(get(key, path).at("/status")); polls++) {
            assertThat(errors).isEmpty();
            assertThat(polls).isLessThan(600);
            Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + 100);
        }
        return path;
    }

    /** The failure that the service logged first. Any that a test leaves fail it. */
    public Throwable takeError() {
        return errors.removeFirst();
    }

    /** Every key and value that is stored, uncompressed, as text. */
    public String everythingStored() {
        return Stream.concat(
                        table.all().stream().map(item -> item.key() + readable(item.value())),
                        blobs.all().entrySet().stream().map(blob -> blob.getKey() + readable(blob.getValue())))
                .collect(joining("\n"));
    }

    private static String readable(byte[] value) {
        int start = Compression.startsAt(value, 1) ? 1 : 0;
        return new String(
                Compression.startsAt(value, start)
                        ? Compression.expand(Arrays.copyOfRange(value, start, value.length))
                        : value,
                UTF_8);
    }

    private static JsonNode parse(String json) {
        try {
            return Json.MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.close();
        queue.close();
        http.close();
        site.close();
        stripe.close();
        assertThat(errors).isEmpty();
    }
}
