package dev.plumbline.core.access.job;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.LlmsTxt;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.store.MemoryTable;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessCheckerTest {
    @AutoClose
    private final MockSite site = new MockSite();

    @AutoClose
    private final HttpFetcher http = new HttpFetcher(new AddressGuard(Set.of("127.0.0.1", "localhost")));

    private AccessChecker checker(Fetcher fetcher, String... localHosts) {
        return new AccessChecker(
                new PoliteFetcher(fetcher, new Leases(new MemoryTable(), Time.SYSTEM, LeaseTiming.ONE_MACHINE)),
                Identity.DEFAULT,
                Set.of(localHosts));
    }

    private AccessRow check() {
        return checker(http).check("job", ListEntry.of(site.origin()), AccessOptions.STANDARD);
    }

    private AccessRow check(Reply robots) {
        site.on("/robots.txt", robots);
        return check();
    }

    private static String standing(AccessRow row, String token) {
        BotAccess bot = row.bots().get(Bots.TOKENS.indexOf(token));
        return bot.status() + " " + bot.mention() + " " + bot.line();
    }

    @Test
    void givesTheWholeRowForTwoRequests() {
        String file =
                "User-agent: CCBot\nDisallow: /\n\nUser-agent: *\nContent-Signal: search=yes, ai-train=no\nDisallow: /sale/\nSitemap: https://a.test/s.xml\n";
        site.on("/robots.txt", Reply.text(file));
        JsonNode row = Json.MAPPER.valueToTree(checker(http)
                .check(
                        "job",
                        ListEntry.of(site.origin() + "/page"),
                        AccessOptions.of(List.of("ccbot", "BINGBOT"), List.of("sale/"), true)));

        assertThat(site.paths()).containsExactly("/robots.txt", "/llms.txt");
        assertThat(row.at("/bots/0/rule"))
                .hasToString("{\"type\":\"disallow\",\"pattern\":\"/\",\"line\":2,\"text\":\"Disallow: /\"}");
        assertThat(row.at("/bots/0/groupAgents")).hasToString("[\"CCBot\"]");
        assertThat(row.at("/bots/0/groupLines")).hasToString("[1]");
        assertThat(row.at("/bots/1/paths/1/rule/line").asInt()).isEqualTo(6);
        assertThat(row.at("/summary"))
                .hasToString(
                        "{\"botsChecked\":2,\"allowed\":0,\"blocked\":1,\"notMentioned\":1,\"namedInRobots\":1,\"blockedViaWildcard\":0,\"blockedOnAnyPath\":2}");
        assertThat(row.at("/contentSignals")).hasToString("[{\"line\":5,\"value\":\"search=yes, ai-train=no\"}]");
        assertThat(row.at("/sitemap/count").asInt()).isEqualTo(1);
        assertThat(row.at("/robotsTxt/raw").asText()).isEqualTo(file);
        assertThat(row.at("/robotsState").asText()).isEqualTo("ok");
        assertThat(row.at("/warnings")).isEmpty();
        assertThat(row.at("/error").isNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            User-agent: applebot|Allow: /;       allowed specific 2
            User-agent: Applebot|Disallow:;      allowed specific null
            User-agent: Applebot|Disallow: /;    blocked specific 2
            User-agent: *|Disallow: /;           blocked wildcard 2
            User-agent: *|Disallow: /a;          not-mentioned wildcard null
            User-agent: Googlebot|Disallow: /;   blocked fallback 2
            User-agent: Googlebot|Allow: /;      not-mentioned fallback 2
            User-agent: Other|Disallow: /;       not-mentioned none null
            """)
    void tellsEachStatusAndMention(String file, String expected) {
        assertThat(standing(check(Reply.text(file.replace('|', '\n'))), "Applebot"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "404, missing, not-mentioned, 0",
        "401, missing, not-mentioned, 1",
        "403, missing, not-mentioned, 1",
        "429, unreachable, blocked, 1",
        "500, unreachable, blocked, 1"
    })
    void anyAnswerCountsAndNoneIsRetried(int status, String state, String standing, int warnings) {
        AccessRow row = check(Reply.status(status).with("Retry-After", "0"));
        assertThat(row.audited()).isTrue();
        assertThat(row.robotsState()).isEqualTo(state);
        assertThat(standing(row, "GPTBot")).isEqualTo(standing + " n/a null");
        assertThat(row.warnings()).hasSize(warnings).allMatch(warning -> warning.contains("answered " + status));
        assertThat(site.paths()).containsExactly("/robots.txt", "/llms.txt");
    }

    @Test
    void doesNotWaitOutALongPause() {
        AccessRow row = check(Reply.status(429).with("Retry-After", "60"));
        assertThat(requireNonNull(row.llmsTxt()).status()).isEqualTo(LlmsTxt.State.UNKNOWN);
        assertThat(site.paths()).containsExactly("/robots.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "200, text/plain, # Shop, present",
        "200, text/html, # Shop, present",
        "200, text/plain, <!DOCTYPE html><p>Shop, html-response",
        "200, text/html, <div>Shop, html-response",
        "200, text/plain, ' ', absent",
        "404, text/html, x, absent",
        "410, text/html, x, absent",
        "401, text/html, x, unknown",
        "403, text/html, x, unknown",
        "429, text/html, x, unknown",
        "500, text/html, x, unknown"
    })
    void tellsEachStateOfLlmsTxt(int status, String type, String body, String state) {
        site.on("/llms.txt", Reply.of(type, body).withStatus(status));
        assertThat(requireNonNull(check().llmsTxt()).status()).hasToString(state);
    }

    @Test
    void warnsOfWhatTheFileIs() {
        assertThat(check(Reply.html("<!doctype html><p>Home")).warnings())
                .satisfiesExactly(
                        html -> assertThat(html).contains("an HTML page"),
                        empty -> assertThat(empty).contains("no groups"));
        assertThat(check(Reply.html("User-agent: *\nDisallow: /")).warnings())
                .singleElement()
                .asString()
                .contains("served as HTML");
        assertThat(check(Reply.of("text/plain", "User-agent: *".getBytes(java.nio.charset.StandardCharsets.UTF_16)))
                        .warnings()
                        .getFirst())
                .contains("UTF-16");
    }

    @Test
    void ignoresWhatLiesPast500KiB() {
        AccessRow row = check(Reply.text("User-agent: *\n" + "#\n".repeat(Limits.ROBOTS_BYTES / 2) + "Disallow: /"));
        assertThat(row.warnings()).singleElement().asString().contains("over 500 KiB");
        assertThat(row.summary().blocked()).isZero();
    }

    @Test
    void warnsOfRedirectsAndAChangeOfHost() {
        site.on("/moved.txt", Reply.text("User-agent: *\nDisallow: /"));
        AccessRow row = check(Reply.redirect(301, "http://localhost:" + site.port() + "/moved.txt"));
        assertThat(row.warnings())
                .satisfiesExactly(
                        hop -> assertThat(hop).contains("redirected once"),
                        host -> assertThat(host).contains("another host, localhost"));
        assertThat(row.summary().blockedViaWildcard()).isEqualTo(24);
    }

    @Test
    void aLoopMeansNoRules() {
        AccessRow row = check(Reply.redirect(302, "/robots.txt"));
        assertThat(row.robotsState()).isEqualTo("missing");
        assertThat(row.warnings()).singleElement().asString().contains("loop");
    }

    @Test
    void refusesARedirectToAHostThatWasOnlyTyped() {
        site.on("/robots.txt", Reply.redirect(301, "http://localhost:" + site.port() + "/canary"));
        AccessRow row = checker(http, "localhost").check("job", ListEntry.of(site.origin()), AccessOptions.STANDARD);
        assertThat(row.warnings()).singleElement().asString().contains("refused to follow");
        assertThat(site.paths()).doesNotContain("/canary");
    }

    @ParameterizedTest
    @CsvSource({"/robots.txt, absent, 24", "/llms.txt, unknown, 0"})
    void warnsOfATimeout(String slow, String llms, int blocked) {
        site.on(slow, Reply.text("late").after(5_000));
        Fetcher hasty = (request, beforeSend) -> http.fetch(
                request.url().path().equals(slow)
                        ? new Request(request.method(), request.url(), request.headers(), 100, request.bodyCap())
                        : request,
                beforeSend);
        AccessRow row = checker(hasty).check("job", ListEntry.of(site.origin()), AccessOptions.STANDARD);
        assertThat(row.warnings()).singleElement().asString().startsWith(slow.substring(1) + " timed out");
        assertThat(requireNonNull(row.llmsTxt()).status()).hasToString(llms);
        assertThat(row.summary().blocked()).isEqualTo(blocked);
    }

    @Test
    void aSilentOrMalformedEntryGetsARowInItsPlace() {
        site.on("/robots.txt", Reply.text("").after(200));
        try (MockSite silent =
                new MockSite().raw("/robots.txt", (_, _, _) -> false).raw("/llms.txt", (_, _, _) -> false)) {
            List<AccessRow> rows = new ArrayList<>();
            checker(http)
                    .checkAll(
                            "job",
                            ListEntry.distinct(Stream.of(site.origin(), "not a domain", silent.origin()))
                                    .iterator(),
                            AccessOptions.STANDARD,
                            3,
                            rows::add);
            assertThat(rows.stream()
                            .map(row -> row.audited() + " " + row.bots().size() + " "
                                    + (row.error() == null ? "" : row.error().code())))
                    .containsExactly("true 24 ", "false 0 INVALID_INPUT", "false 0 CONNECTION_LOST");
        }
    }
}
