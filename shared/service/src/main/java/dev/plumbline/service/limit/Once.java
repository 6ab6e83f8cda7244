package dev.plumbline.service.limit;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.secret.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a request that is sent twice, with the same Idempotency-Key, start its work once. */
public final class Once {
    private static final Duration REMEMBERED = Duration.ofHours(24);
    private static final int LONGEST_KEY = 255;

    private final Documents documents;
    private final Sealer sealer;
    private final Time time;

    /** @param sealedId sealed, because a guest's id is a secret */
    record Attempt(String request, String sealedId, Instant at, boolean started) {}

    /**
     * Who asks, and for what.
     *
     * @param partition where the caller's keys are remembered
     * @param key null if none was sent
     * @param request the same text for the same request
     */
    public record Ticket(String partition, @Nullable String key, String request) {
        public static Ticket of(Account account, @Nullable String key, Object request) {
            return new Ticket(Account.partition(account.id()), key, Json.write(request));
        }

        public static Ticket ofGuest(String client, @Nullable String key, Object request) {
            return new Ticket("once#" + Tokens.hash(client + " " + key), key, Json.write(request));
        }
    }

    public Once(Documents documents, Sealer sealer, Time time) {
        this.documents = documents;
        this.sealer = sealer;
        this.time = time;
    }

    /**
     * Returns the work's id: {@code freshId}, or that of the first request with this key.
     *
     * @param start is run again with the same id if the first request died or is still at it
     */
    public String start(Ticket ticket, String freshId, Consumer<String> start) {
        if (ticket.key() == null) {
            start.accept(freshId);
            return freshId;
        }
        if (ticket.key().isBlank() || ticket.key().length() > LONGEST_KEY) {
            throw new BadInput("Give an Idempotency-Key of 1 to " + LONGEST_KEY + " characters.");
        }
        Key key = new Key(ticket.partition(), "once#" + Tokens.hash(ticket.key()));
        Instant now = time.instant();
        Attempt fresh =
                new Attempt(sealer.sign("request " + ticket.request()), sealer.seal("once", freshId), now, false);
        Attempt attempt = documents
                .update(
                        key,
                        Attempt.class,
                        now.plus(REMEMBERED),
                        known -> known == null || known.at().plus(REMEMBERED).isBefore(now) ? fresh : null)
                .or(() -> documents.get(key, Attempt.class))
                .orElse(fresh);
        if (!attempt.request().equals(fresh.request())) {
            throw Problem.Kind.CONFLICT.because(
                    "This Idempotency-Key was used for a different request; send a new one.");
        }
        String id = sealer.open("once", attempt.sealedId()).orElse(freshId);
        if (!attempt.started()) {
            start.accept(id);
            Attempt started = new Attempt(attempt.request(), attempt.sealedId(), attempt.at(), true);
            documents.update(key, Attempt.class, attempt.at().plus(REMEMBERED), _ -> started);
        }
        return id;
    }
}
