package dev.plumbline.service.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.ApiKeys;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.audit.Erasure;
import dev.plumbline.service.billing.Ledger;
import dev.plumbline.service.billing.Posting;
import dev.plumbline.service.billing.Purchases;
import dev.plumbline.service.billing.Wallet;
import dev.plumbline.service.config.Prices;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.host.Targets;
import dev.plumbline.service.host.Verifications;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebResponse;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An account's balance, keys and hosts. */
public record AccountApi(
        Callers callers,
        ServiceSettings settings,
        Ledger ledger,
        Purchases purchases,
        ApiKeys keys,
        Targets targets,
        Verifications verifications,
        Erasure erasure) {
    record Summary(String id, String email, long balance, long held, long available, boolean billed, Prices prices) {}

    record CheckoutOrder(@Nullable Integer dollars) {}

    record HostOrder(@Nullable String host) {}

    public void addTo(Router routes) {
        routes.get("/api/account", call -> WebResponse.json(summary(account(call), ledger, settings)));
        routes.delete("/api/account", call -> {
            erasure.closeAccount(account(call).id());
            return WebResponse.noContent();
        });
        routes.get(
                "/api/account/statement",
                call -> WebResponse.json(Slice.ofStream(
                        ledger.statement(account(call).id(), Slice.cursor(call.query())),
                        Posting::cursor,
                        call.query())));
        routes.post(
                "/api/account/checkout",
                call -> WebResponse.json(Map.of(
                        "url",
                        purchases.checkout(
                                account(call),
                                Call.required(call.json(CheckoutOrder.class).dollars(), "dollars")))));
        routes.post("/api/stripe/webhook", call -> {
            purchases.onWebhook(
                    new String(call.request().body(), UTF_8),
                    requireNonNullElse(call.request().header("stripe-signature"), ""));
            return WebResponse.noContent();
        });

        routes.get("/api/keys", call -> WebResponse.json(new Slice<>(keys.list(account(call)), null)));
        routes.delete("/api/keys/{id}", call -> {
            keys.revoke(account(call), call.path("id"));
            return WebResponse.noContent();
        });

        routes.get(
                "/api/hosts",
                call -> WebResponse.json(
                        new Slice<>(verifications.list(account(call).id()), null)));
        routes.post(
                "/api/hosts",
                call -> WebResponse.json(verifications.issue(
                        account(call).id(),
                        targets.parse(Call.required(call.json(HostOrder.class).host(), "host")))));
        routes.post(
                "/api/hosts/{id}/check",
                call -> WebResponse.json(verifications.check(account(call).id(), call.path("id"))));
        routes.delete("/api/hosts/{id}", call -> {
            verifications.remove(account(call).id(), call.path("id"));
            return WebResponse.noContent();
        });
    }

    static Summary summary(Account account, Ledger ledger, ServiceSettings settings) {
        Wallet wallet = ledger.wallet(account.id());
        return new Summary(
                account.id(),
                account.email(),
                wallet.balance(),
                wallet.held(),
                wallet.available(),
                settings.billed(),
                settings.prices());
    }

    private Account account(Call call) {
        return callers.requireOfApi(call.request());
    }
}
