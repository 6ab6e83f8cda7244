package dev.plumbline.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Scope;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.export.Format;
import dev.plumbline.export.Formats;
import dev.plumbline.service.testing.StripeStandIn;
import dev.plumbline.service.testing.Website;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Every answer here is also checked against the OpenAPI document. */
class ApiTest {
    @AutoClose
    private final Website web = new Website();

    @Test
    void theDocumentDescribesExactlyTheRoutes() {
        List<String> described = web.get(null, "/api/openapi.json")
                .json()
                .path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(name -> !name.equals("parameters"))
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
        assertThat(web.service.routes().stream()
                        .filter(route -> route.pattern().startsWith("/api/"))
                        .map(route -> route.method() + " " + route.pattern()))
                .containsExactlyInAnyOrderElementsOf(described);
    }

    @Test
    void aGuestGetsFivePagesUnderTheStandardPolicyAndEveryExport() {
        String audit = web.audit(null, Map.of());
        Website.Answer pages = web.get(null, audit + "/pages?limit=2");
        assertThat(web.get(null, audit).at("/progress/pages")).isEqualTo("5");
        assertThat(pages.at("/next")).isEqualTo("2");
        assertThat(web.get(null, audit + "/issues/link-internal-broken").at("/items/0/url"))
                .endsWith("/gone");
        assertThat(web.get(null, audit + "/issues").json().findValuesAsText("id"))
                .contains("crawl-incomplete");
        assertThat(web.get(null, audit + "/links?to=" + web.site.url("/a")).at("/items/0/text"))
                .isEqualTo("Go on");
        assertThat(web.get(null, audit + "/evidence/" + pages.at("/items/0/contentHash"))
                        .headers())
                .containsEntry("Content-Type", "text/plain")
                .containsKey("Content-Disposition");
        for (Format format : Formats.all())
            assertThat(web.get(null, audit + "/report?format=" + format.name()).headers())
                    .containsEntry("Content-Type", format.mediaType());
    }

    @Test
    void eachKindOfBadInputHasItsOwnStatus() {
        String key = web.customer("ana@example.com", 3);
        Map<String, String> order = Map.of("url", web.site.origin());
        assertThat(List.of(
                        web.api(null, "POST", "/api/audits", Map.of("url", "not an address")),
                        web.api("wrong", "POST", "/api/audits", order),
                        web.api(key, "POST", "/api/audits", order),
                        web.api(key, "POST", "/api/audits", Map.of("url", web.site.origin(), "pages", 1, "gap", 50)),
                        web.api(null, "POST", "/api/audits", Map.of("url", "x".repeat(3 << 20))),
                        web.send("POST", "/api/audits", "url=x", "content-type", "text/plain"),
                        web.send("GET", "/api/account", "", "host", "rebound.test"),
                        web.api(null, "POST", "/api/audits", Map.of("url", "http://10.0.0.1/"))))
                .allSatisfy(answer -> assertThat(answer.at("/detail")).endsWith("."))
                .extracting(Website.Answer::status)
                .containsExactly(400, 401, 402, 403, 413, 415, 421, 422);
        assertThat(web.api(
                                key,
                                "POST",
                                "/api/audits",
                                Map.of("url", web.site.origin(), "ignore", List.of("titel-missing")))
                        .at("/detail"))
                .contains("\"title-missing\"");
        assertThat(web.site.hits()).isEmpty();
    }

    @Test
    void freeAuditsAreLimitedAndARepeatedRequestStartsOne() {
        Supplier<Website.Answer> repeated = () -> web.send(
                "POST",
                "/api/audits",
                Json.write(Map.of("url", web.site.origin())),
                "content-type",
                "application/json",
                "idempotency-key",
                "once");
        assertThat(repeated.get().at("/id"))
                .hasSize(40)
                .isEqualTo(repeated.get().at("/id"));
        assertThat(IntStream.range(0, 5)
                        .map(_ -> web.api(null, "POST", "/api/audits", Map.of("url", web.site.origin()))
                                .status()))
                .containsExactly(202, 202, 202, 202, 429);
    }

    @Test
    void aDeepAuditIsChargedForItsPagesAndAFailedOneForNothing() {
        String key = web.customer("ana@example.com", 100);
        assertThat(web.get(key, web.audit(key, Map.of())).at("/charged")).isEqualTo("7");
        web.site.on("/robots.txt", Reply.status(500));
        assertThat(web.get(key, web.audit(key, Map.of("pages", 90))).at("/status"))
                .isEqualTo("failed");
        assertThat(web.get(key, "/api/account").at("/available")).isEqualTo("93");
        assertThat(web.get(key, "/api/account/statement").json().findValuesAsText("credits"))
                .containsExactly("-7", "100");
        assertThat(web.get(key, "/api/audits").json().path("items")).hasSize(2);
    }

    @Test
    void anAccessCheckChargesForAnswersWithinItsLimit() {
        String key = web.customer("ana@example.com", 10);
        Website.Answer check = web.get(
                key,
                web.finish(
                        key,
                        web.api(
                                key,
                                "POST",
                                "/api/access-checks",
                                Map.of(
                                        "domains",
                                        List.of("not a domain", "gone.test", web.site.origin(), "later.test"),
                                        "maxCredits",
                                        1))));
        assertThat(check.json().path("items"))
                .extracting(row -> row.at("/error/code").asText())
                .containsExactly("INVALID_INPUT", "UNKNOWN_HOST", "", "LIMIT_REACHED");
        assertThat(web.get(key, "/api/account").at("/available")).isEqualTo("9");
    }

    @Test
    void aScheduledAuditMailsWhenSomethingGetsWorse() {
        String key = web.customer("ana@example.com", 100);
        String project = "/api/projects/"
                + web.api(
                                key,
                                "POST",
                                "/api/projects",
                                Map.of("schedule", "daily", "settings", Map.of("url", web.site.origin(), "pages", 1)))
                        .at("/id");
        web.finish(key, web.api(key, "POST", project + "/audits", null));
        web.site.on("/robots.txt", Reply.text("User-agent: Googlebot\nDisallow: /"));
        web.time.advance(Duration.ofHours(25));
        web.service.sweep();
        String latest = "/api/audits/" + web.get(key, project + "/audits").at("/items/0/id");
        web.finish(key, new Website.Answer(202, Map.of("Location", latest), "", null));
        web.service.sweep();
        web.service.sweep();
        assertThat(web.mail)
                .singleElement()
                .satisfies(mail -> assertThat(mail.text()).contains("Googlebot was allowed and is now blocked"));
        assertThat(web.get(key, latest + "/diff").json().path("new").findValuesAsText("id"))
                .contains("robots-blocks-search");
        assertThat(web.get(key, project + "/ai-visibility")
                        .json()
                        .at("/aiAccess/summary/blocked")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aProvenOperatorCanBlockAndErase() {
        String audit = web.audit(null, Map.of());
        assertThat(web.get(
                                Website.ADMIN_KEY,
                                "/api/admin/callers?host=" + web.site.origin() + "&at=" + web.time.instant())
                        .json()
                        .path("items"))
                .hasSize(1);
        String controls =
                web.send("POST", "/bot", "host=" + web.site.origin()).headers().get("Location");
        assertThat(web.send("POST", controls, "action=block").status()).isEqualTo(403);
        web.site.on(
                "/.well-known/plumbline-verification.txt",
                Reply.text(Pattern.compile("plumbline-verification=\\w+")
                        .matcher(web.send("GET", controls, "").text())
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group()));
        assertThat(Stream.of("block", "erase")
                        .map(action ->
                                web.send("POST", controls, "action=" + action).status()))
                .containsOnly(200);
        web.service.sweep();
        assertThat(web.get(null, audit).status()).isEqualTo(404);
        assertThat(web.api(null, "POST", "/api/audits", Map.of("url", web.site.origin()))
                        .status())
                .isEqualTo(422);
    }

    @Test
    void aForgedOrReplayedWebhookChangesNothing() {
        String key = web.customer("ana@example.com", 0);
        web.api(key, "POST", "/api/account/checkout", Map.of("dollars", 5));
        web.stripe.lastSale().status = "succeeded";
        String event = StripeStandIn.event("payment_intent.succeeded", web.stripe.lastSale());
        Function<String, String> balanceAfter = signature -> web.webhook(event, signature)
                        .status() + " " + web.get(key, "/api/account").at("/balance");
        assertThat(Stream.of(web.stripe.signature("other"), web.stripe.signature(event), web.stripe.signature(event))
                        .map(balanceAfter))
                .containsExactly("400 0", "204 5000", "204 5000");
    }

    @Test
    void ourOwnPublicPagesHaveNoErrorOrWarning() {
        Report report = TestAudit.run(AuditSettings.of(web.url(), Tier.COMMAND_LINE)
                        .with(Trust.LOCAL)
                        .with(Conduct.STANDARD.withPace(0, 3))
                        .with(Scope.WHOLE_SITE.withoutExternal()))
                .report();
        assertThat(report.pages()).filteredOn(PageRow::indexable).hasSize(4);
        assertThat(report.issues())
                .filteredOn(issue -> issue.severity() != Severity.NOTICE)
                .extracting(issue -> issue.id() + issue.occurrences())
                .isEmpty();
    }
}
