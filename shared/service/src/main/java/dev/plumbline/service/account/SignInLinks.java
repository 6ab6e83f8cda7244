package dev.plumbline.service.account;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.service.config.Mailer;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.limit.RateLimits;
import dev.plumbline.service.secret.OwnedToken;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** One-time links. Opening one spends nothing, since mail scanners open links; the POST of its page does. */
public final class SignInLinks {
    private static final Duration LIFETIME = Duration.ofMinutes(15);
    private static final String KIND = "link";

    private final Documents documents;
    private final ServiceSettings settings;
    private final Mailer mailer;
    private final RateLimits limits;
    private final Time time;

    record Link(String email, Instant expires, boolean spent) {}

    public SignInLinks(Documents documents, ServiceSettings settings, Mailer mailer, RateLimits limits, Time time) {
        this.documents = documents;
        this.settings = settings;
        this.mailer = mailer;
        this.limits = limits;
        this.time = time;
    }

    public void send(EmailAddress email, String client) {
        limits.take(
                new RateLimits.Limit(
                        "links for " + client,
                        20,
                        Duration.ofHours(1),
                        "Your network has asked for many sign-in links"),
                new RateLimits.Limit(
                        "links to " + email.text(),
                        5,
                        Duration.ofHours(1),
                        "Five links have gone to this address already"),
                new RateLimits.Limit("links", 5_000, Duration.ofDays(1), "We have sent all of today's sign-in links"));
        OwnedToken token = OwnedToken.issue(KIND, email.hash());
        Instant expires = time.instant().plus(LIFETIME);
        documents.create(key(token), new Link(email.text(), expires, false), expires);
        mailer.send(new Mailer.Mail(email.text(), "Sign in to Plumbline", """
                Open this link to sign in to Plumbline. It works once, for %d minutes.

                %s

                If you did not ask for it, there is nothing to do.
                """.formatted(
                        LIFETIME.toMinutes(), settings.link("/sign-in/" + token.reveal()))));
    }

    /** Whose link this is, if it would still work. */
    public Optional<EmailAddress> peek(String token) {
        return OwnedToken.parse(KIND, token)
                .flatMap(parsed -> documents.get(key(parsed), Link.class))
                .filter(this::works)
                .map(link -> new EmailAddress(link.email()));
    }

    /** Gives the address to one caller only, however many race. */
    public Optional<EmailAddress> spend(String token) {
        return OwnedToken.parse(KIND, token)
                .flatMap(parsed -> documents.update(
                        key(parsed),
                        Link.class,
                        time.instant(),
                        link -> link != null && works(link) ? new Link(link.email(), link.expires(), true) : null))
                .map(link -> new EmailAddress(link.email()));
    }

    private boolean works(Link link) {
        return !link.spent() && time.instant().isBefore(link.expires());
    }

    private static Key key(OwnedToken token) {
        return new Key(EmailAddress.partition(token.owner()), "link#" + token.hash());
    }
}
