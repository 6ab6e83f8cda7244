package dev.plumbline.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.store.Item;
import dev.plumbline.core.store.Key;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.billing.Payment;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.secret.Tokens;
import dev.plumbline.service.testing.StripeStandIn;
import dev.plumbline.service.testing.Website;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PrivacyTest {
    private static final String ANA = "ana@example.com";

    @AutoClose
    private final Website web = new Website();

    @Test
    void noRouteGivesOneAccountAnothersData() {
        String ana = web.customer(ANA, 100);
        String audit = web.audit(ana, Map.of("pages", 1));
        String hash = web.get(ana, audit + "/pages").at("/items/0/contentHash");
        List<String> ids = List.of(
                web.get(ana, audit).at("/id"),
                web.api(ana, "POST", "/api/projects", Map.of("settings", Map.of("url", web.site.origin())))
                        .at("/id"),
                web.get(
                                ana,
                                web.finish(
                                        ana,
                                        web.api(
                                                ana,
                                                "POST",
                                                "/api/access-checks",
                                                Map.of("domains", List.of(web.site.origin())))))
                        .at("/id"),
                web.get(ana, "/api/keys").at("/items/0/id"),
                web.verify(ana));
        String ben = web.customer("ben@example.com", 100);
        String cookie = web.signIn("ben@example.com");
        String form = "token=" + formToken(cookie);
        String before = ofAna();
        for (Router.Route route : web.service.routes()) {
            for (String id : ids) {
                String path = route.pattern()
                        .replace("{hash}", hash)
                        .replace("{check}", "h1-missing")
                        .replaceAll("\\{\\w+}", id);
                if (path.equals("/api/account") || path.equals("/sign-out"))
                    continue; // They would end the intruder's own access.
                Website.Answer answer = path.startsWith("/api/")
                        ? web.api(ben, route.method(), path, route.method().equals("PUT") ? Map.of() : null)
                        : web.send(route.method(), path, form, "cookie", cookie);
                if (route.pattern().contains("{id}"))
                    assertThat(answer.status())
                            .as("%s %s", route.method(), route.pattern())
                            .isEqualTo(404);
                assertThat(answer.text()).as(route.pattern()).doesNotContain(ANA, web.site.origin());
            }
        }
        assertThat(ofAna()).isEqualTo(before);
        assertThat(web.get(ana, audit + "/report").status()).isEqualTo(200);
    }

    @Test
    void aShareLinkReadsOneAuditUntilItIsRevoked() {
        String ana = web.customer(ANA, 100);
        String audit = web.audit(ana, Map.of("pages", 1));
        String shared =
                "/api/audits/" + web.api(ana, "POST", audit + "/share", null).at("/id");
        assertThat(List.of(
                        web.get(null, audit),
                        web.get(null, shared + "/report"),
                        web.api(null, "DELETE", shared, null),
                        web.api(ana, "DELETE", audit + "/share", null),
                        web.get(null, shared)))
                .extracting(Website.Answer::status)
                .containsExactly(404, 200, 403, 204, 404);
    }

    @Test
    void aChangeWithACookieNeedsTheFormsToken() {
        String cookie = web.signIn(ANA);
        String form = "name=CI&token=" + formToken(cookie);
        assertThat(List.of(
                        web.send("POST", "/account/keys", "name=CI", "cookie", cookie),
                        web.send("POST", "/account/keys", form, "cookie", cookie, "origin", "https://other.test"),
                        web.send("DELETE", "/api/account", "", "cookie", cookie),
                        web.send("POST", web.signInLink().path(), ""),
                        web.send("POST", "/account/keys", form, "cookie", cookie)))
                .extracting(Website.Answer::status)
                .containsExactly(403, 403, 401, 404, 200);
    }

    @Test
    void aStagingPasswordReachesTheSiteAndNothingElse() {
        String ana = web.customer(ANA, 100);
        web.verify(ana);
        Website.Answer project = web.api(
                ana,
                "POST",
                "/api/projects",
                Map.of(
                        "settings",
                        Map.of(
                                "url",
                                web.site.origin(),
                                "gap",
                                50,
                                "headers",
                                Map.of("Authorization", "Basic swordfish"))));
        String audit = web.finish(ana, web.api(ana, "POST", "/api/projects/" + project.at("/id") + "/audits", null));
        assertThat(web.site.hits().getLast().headers()).containsEntry("authorization", "Basic swordfish");
        assertThat(web.everythingStored()).contains("Page /orphan");
        assertThat(List.of(
                        web.everythingStored(),
                        web.messages.toString(),
                        project.text(),
                        web.get(ana, audit).text(),
                        web.get(ana, audit + "/report").text()))
                .noneMatch(text -> text.contains("swordfish"));
    }

    @Test
    void aGuestsAuditIsUnreachableAfterSevenDaysAndThenErased() {
        String audit = web.audit(null, Map.of());
        String secret = web.get(null, audit).at("/id");
        assertThat(web.everythingStored() + web.messages).doesNotContain(secret);
        web.time.advance(Duration.ofDays(7).minusMinutes(1));
        assertThat(web.get(null, audit + "/report").status()).isEqualTo(200);
        web.time.advance(Duration.ofMinutes(2));
        assertThat(List.of(
                        web.get(null, audit),
                        web.get(null, audit + "/report"),
                        web.send("GET", "/audits/" + secret, "")))
                .allMatch(answer -> answer.status() == 404);
        sweepTwice();
        assertThat(web.blobs.all()).isEmpty();
        assertThat(web.everythingStored()).doesNotContain(Tokens.hash(secret));
    }

    @Test
    void aDeletedAccountLeavesOnlyItsPaymentRecords() {
        String ana = web.customer(ANA, 0);
        web.signIn(ANA);
        web.api(ana, "POST", "/api/account/checkout", Map.of("dollars", 5));
        web.stripe.lastSale().status = "succeeded";
        String event = StripeStandIn.event("payment_intent.succeeded", web.stripe.lastSale());
        web.webhook(event, web.stripe.signature(event));
        web.verify(ana);
        web.api(
                ana,
                "POST",
                "/api/projects",
                Map.of("schedule", "weekly", "settings", Map.of("url", web.site.origin())));
        web.api(ana, "POST", web.audit(ana, Map.of("pages", 1)) + "/share", null);
        web.finish(ana, web.api(ana, "POST", "/api/access-checks", Map.of("domains", List.of(web.site.origin()))));

        web.api(ana, "DELETE", "/api/account", null);
        assertThat(web.get(ana, "/api/account").status()).isEqualTo(401);
        sweepTwice();
        assertThat(web.blobs.all()).isEmpty();
        // A host's lease and the rate limits' counters name nobody, and expire by themselves.
        assertThat(web.table.all())
                .extracting(Item::key)
                .filteredOn(
                        key -> !key.sort().equals("lease") && !key.partition().startsWith("rate#"))
                .extracting(Key::partition)
                .containsExactly(Payment.PARTITION);
        assertThat(web.everythingStored()).doesNotContain(ANA);
    }

    private void sweepTwice() {
        web.service.sweep();
        web.time.advance(Duration.ofMinutes(21));
        web.service.sweep();
    }

    private String formToken(String cookie) {
        return org.jsoup.Jsoup.parse(
                        web.send("GET", "/account/keys", "", "cookie", cookie).text())
                .expectFirst("[name=token]")
                .val();
    }

    private String ofAna() {
        String id =
                web.get(Website.ADMIN_KEY, "/api/admin/account?email=" + ANA).at("/account/id");
        return web.table
                .withPrefix(Account.partition(id), "")
                .map(item -> item.key() + item.version())
                .collect(joining());
    }
}
