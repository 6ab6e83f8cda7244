package dev.plumbline.service.account;

import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.secret.Tokens;
import org.jspecify.annotations.Nullable;

/** Works out who is asking. */
public final class Callers {
    private static final String BEARER = "Bearer ";

    private final ApiKeys keys;
    private final Sessions sessions;
    private final @Nullable String adminKey;

    public Callers(ApiKeys keys, Sessions sessions, @Nullable String adminKey) {
        this.keys = keys;
        this.sessions = sessions;
        this.adminKey = adminKey;
    }

    /**
     * The account behind an API call; null for a guest. A bad key is refused rather than treated as a guest. A cookie
     * counts for reading alone, so that download links work in a browser and no API write can be forged.
     */
    public @Nullable Account ofApi(WebRequest request) {
        String key = bearer(request);
        if (key == null) {
            return request.isRead()
                    ? sessions.of(request)
                            .map(session -> active(session.account()))
                            .orElse(null)
                    : null;
        }
        return active(keys.owner(key)
                .orElseThrow(
                        () -> needsKey("This API key is wrong or was revoked; make a new one on the account page.")));
    }

    public Account requireOfApi(WebRequest request) {
        Account account = ofApi(request);
        if (account == null) throw needsKey("Send an API key, as the header Authorization: Bearer KEY.");
        return account;
    }

    public void requireTeam(WebRequest request) {
        String key = bearer(request);
        if (key == null || adminKey == null || !Tokens.same(key, adminKey)) {
            throw needsKey("This needs the deployment's admin key, as the header Authorization: Bearer KEY.");
        }
    }

    /** The session behind a page, if any. A form that a signed-in browser posts must carry the session's token. */
    public Sessions.@Nullable Session ofPage(Call call) {
        Sessions.Session session = sessions.of(call.request()).orElse(null);
        if (session != null
                && !call.request().isRead()
                && !Tokens.same(call.form().text("token"), session.formToken())) {
            throw Problem.Kind.FORBIDDEN.because(
                    "This form is out of date; go back, reload the page and send it again.");
        }
        return session;
    }

    public Sessions.Session requireOfPage(Call call) {
        Sessions.Session session = ofPage(call);
        if (session == null) throw Problem.Kind.NOT_SIGNED_IN.because("Sign in to see this page.");
        active(session.account());
        return session;
    }

    public static Account active(Account account) {
        if (account.standing() == Account.Standing.ACTIVE) return account;
        throw Problem.Kind.FORBIDDEN.because(
                "This account is suspended; write to the contact on the crawler page, /bot.");
    }

    public static Problem needsKey(String sentence) {
        return Problem.Kind.NOT_SIGNED_IN.because(sentence).with("WWW-Authenticate", "Bearer");
    }

    private static @Nullable String bearer(WebRequest request) {
        String header = request.header("authorization");
        if (header == null) return null;
        return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).strip()
                : "";
    }
}
