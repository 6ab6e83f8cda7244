package dev.plumbline.service.account;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.store.Table;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.secret.OwnedToken;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Browsers that are signed in. */
public final class Sessions {
    private static final Duration LIFETIME = Duration.ofDays(30);
    private static final String KIND = "session";

    private final Shelf<Stored> stored;
    private final Accounts accounts;
    private final Sealer sealer;
    private final Time time;
    private final boolean https;

    record Stored(Instant expires) {}

    /**
     * A browser that is signed in.
     *
     * @param formToken must come with every form that this browser posts; another site cannot know it
     */
    public record Session(Account account, String id, String formToken) {}

    public Sessions(Table table, Accounts accounts, Sealer sealer, Time time, boolean https) {
        this.stored = new Shelf<>(table, KIND, Stored.class);
        this.accounts = accounts;
        this.sealer = sealer;
        this.time = time;
        this.https = https;
    }

    /** Returns the value of a Set-Cookie header. */
    public String begin(Account account) {
        OwnedToken token = OwnedToken.issue(KIND, account.id());
        Instant expires = time.instant().plus(LIFETIME);
        stored.create(account.id(), token.hash(), new Stored(expires), expires);
        return cookie(token.reveal(), LIFETIME);
    }

    /** Returns the value of a Set-Cookie header. */
    public String end(Session session) {
        stored.delete(session.account().id(), session.id());
        return cookie("", Duration.ZERO);
    }

    public Optional<Session> of(WebRequest request) {
        return OwnedToken.parse(KIND, requireNonNullElse(request.cookie(cookieName()), ""))
                .flatMap(token -> stored.get(token.owner(), token.hash())
                        .filter(session -> time.instant().isBefore(session.expires()))
                        .flatMap(session -> accounts.get(token.owner()))
                        .map(account -> new Session(account, token.hash(), sealer.sign("form " + token.secret()))));
    }

    /** The prefix keeps a sibling subdomain from planting a session of its own. */
    private String cookieName() {
        return https ? "__Host-plumbline" : "plumbline";
    }

    private String cookie(String value, Duration lifetime) {
        return cookieName() + "=" + value + "; Path=/; HttpOnly; SameSite=Lax; Max-Age=" + lifetime.toSeconds()
                + (https ? "; Secure" : "");
    }
}
