package dev.plumbline.service.pages;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.service.account.ApiKeys;
import dev.plumbline.service.account.EmailAddress;
import dev.plumbline.service.account.Sessions;
import dev.plumbline.service.audit.Erasure;
import dev.plumbline.service.host.Targets;
import dev.plumbline.service.host.Verifications;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import java.util.Map;
import java.util.function.Consumer;

/** An account's keys, verified sites and settings. */
public record AccountPages(
        Views views, ApiKeys keys, Targets targets, Verifications verifications, Erasure erasure, Sessions sessions) {
    public void addTo(Router routes) {
        routes.get("/account/keys", call -> keysPage(views.signedIn(call)));
        routes.post("/account/keys", this::issueKey);
        routes.post("/account/keys/{id}/revoke", call -> {
            keys.revoke(views.signedIn(call).account(), call.path("id"));
            return WebResponse.seeOther("/account/keys");
        });
        routes.get("/account/sites", call -> sitesPage(views.signedIn(call)));
        routes.post(
                "/account/sites",
                call -> changeSites(
                        call,
                        account -> verifications.issue(
                                account, targets.parse(call.form().text("host")))));
        routes.post(
                "/account/sites/{id}/check",
                call -> changeSites(call, account -> verifications.check(account, call.path("id"))));
        routes.post(
                "/account/sites/{id}/remove",
                call -> changeSites(call, account -> verifications.remove(account, call.path("id"))));
        routes.get(
                "/account/settings",
                call -> views.signedIn(call).showing(Fields.NONE).render("account/settings"));
        routes.post("/account/settings", this::deleteAccount);
    }

    private WebResponse keysPage(View view) {
        return view.render("account/keys", Map.of("keys", keys.list(view.account())));
    }

    private WebResponse issueKey(Call call) {
        View view = views.signedIn(call);
        return view.attempt(
                () -> {
                    String key = keys.issue(view.account(), view.fields().text("name"))
                            .key();
                    return view.showing(Fields.NONE)
                            .render("account/keys", Map.of("keys", keys.list(view.account()), "issued", key));
                },
                this::keysPage);
    }

    private WebResponse sitesPage(View view) {
        return view.render(
                "account/sites",
                Map.of("claims", verifications.list(view.account().id())));
    }

    private WebResponse changeSites(Call call, Consumer<String> change) {
        View view = views.signedIn(call);
        return view.attempt(
                () -> {
                    change.accept(view.account().id());
                    return WebResponse.seeOther("/account/sites");
                },
                this::sitesPage);
    }

    private WebResponse deleteAccount(Call call) {
        View view = views.signedIn(call);
        return view.attempt(
                () -> {
                    if (!EmailAddress.parse(view.fields().text("email"))
                            .text()
                            .equals(view.account().email())) {
                        throw new BadInput("That is not this account's address, so nothing was deleted.");
                    }
                    erasure.closeAccount(view.account().id());
                    return WebResponse.seeOther("/").with("Set-Cookie", sessions.end(requireNonNull(view.session())));
                },
                refused -> refused.render("account/settings"));
    }
}
