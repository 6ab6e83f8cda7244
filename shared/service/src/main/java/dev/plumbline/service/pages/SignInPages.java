package dev.plumbline.service.pages;

import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Accounts;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.account.EmailAddress;
import dev.plumbline.service.account.Sessions;
import dev.plumbline.service.account.SignInLinks;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.limit.RateLimits;
import java.util.Map;

/** Signing in and out. */
public record SignInPages(Views views, SignInLinks links, Accounts accounts, Sessions sessions) {
    public void addTo(Router routes) {
        routes.get("/sign-in", call -> views.anyone(call).render("signIn"));
        routes.post("/sign-in", this::sendLink);
        routes.get("/sign-in/{link}", this::confirm);
        routes.post("/sign-in/{link}", this::spend);
        routes.post("/sign-out", this::signOut);
    }

    private WebResponse sendLink(Call call) {
        View view = views.anyone(call);
        return view.attempt(
                () -> {
                    EmailAddress email = EmailAddress.parse(view.fields().text("email"));
                    links.send(email, RateLimits.client(call.request()));
                    return view.render("linkSent", Map.of("email", email.text()));
                },
                refused -> refused.render("signIn"));
    }

    private WebResponse confirm(Call call) {
        View view = views.anyone(call);
        return view.attempt(
                () -> {
                    EmailAddress email = links.peek(call.path("link")).orElseThrow(SignInPages::spent);
                    return view.render(
                            "confirm",
                            Map.of("title", "Sign in", "text", "Go on as " + email.text() + "?", "button", "Sign in"));
                },
                refused -> refused.render("signIn"));
    }

    private WebResponse spend(Call call) {
        return views.anyone(call)
                .attempt(
                        () -> {
                            Account account = Callers.active(
                                    accounts.open(links.spend(call.path("link")).orElseThrow(SignInPages::spent)));
                            return WebResponse.seeOther("/account").with("Set-Cookie", sessions.begin(account));
                        },
                        refused -> refused.render("signIn"));
    }

    private WebResponse signOut(Call call) {
        Sessions.Session session = views.anyone(call).session();
        WebResponse home = WebResponse.seeOther("/");
        return session == null ? home : home.with("Set-Cookie", sessions.end(session));
    }

    private static Problem spent() {
        return Problem.Kind.NOT_FOUND.because("That link has been used or has expired; ask for a new one.");
    }
}
