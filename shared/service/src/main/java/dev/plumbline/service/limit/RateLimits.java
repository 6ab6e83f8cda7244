package dev.plumbline.service.limit;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.WebRequest;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sliding windows, counted in sixtieths so that a record stays small whatever the limit. */
public final class RateLimits {
    private static final int BUCKETS = 60;

    private final Documents documents;
    private final Sealer sealer;
    private final Time time;

    /**
     * So many uses in a period.
     *
     * @param subject what is counted, such as one client's free audits
     * @param refusal the start of the sentence that explains a refusal
     */
    public record Limit(String subject, int most, Duration window, String refusal) {}

    /** How many uses stop counting at each moment. */
    record Uses(TreeMap<Long, Integer> byExpiry) {}

    public RateLimits(Documents documents, Sealer sealer, Time time) {
        this.documents = documents;
        this.sealer = sealer;
        this.time = time;
    }

    /** An IPv4 address, or the /64 of an IPv6 one, since one subscriber holds all of that. */
    public static String client(WebRequest request) {
        byte[] address = InetAddress.ofLiteral(request.clientAddress()).getAddress();
        return HexFormat.of().formatHex(address, 0, Math.min(address.length, 8));
    }

    /** Counts one use against each limit, or throws a 429. All are looked at first, so a refusal uses up none. */
    public void take(Limit... limits) {
        for (Limit limit : limits)
            withOneMore(limit, documents.get(key(limit), Uses.class).orElse(null));
        for (Limit limit : limits) {
            Instant unneeded = time.instant().plus(limit.window().multipliedBy(2));
            documents.update(key(limit), Uses.class, unneeded, uses -> withOneMore(limit, uses));
        }
    }

    private Uses withOneMore(Limit limit, @Nullable Uses uses) {
        long now = time.millis();
        long window = limit.window().toMillis();
        TreeMap<Long, Integer> counting =
                uses == null ? new TreeMap<>() : new TreeMap<>(uses.byExpiry().tailMap(now + 1));
        if (counting.values().stream().mapToInt(Integer::intValue).sum() >= limit.most()) {
            throw refusal(limit, Duration.ofMillis(counting.isEmpty() ? window : counting.firstKey() - now));
        }
        long bucket = window / BUCKETS;
        counting.merge(Math.ceilDiv(now + window, bucket) * bucket, 1, Integer::sum);
        return new Uses(counting);
    }

    private static Problem refusal(Limit limit, Duration wait) {
        long minutes = wait.toMinutes() + 1;
        String when =
                minutes == 1 ? "a minute" : minutes < 120 ? minutes + " minutes" : Math.ceilDiv(minutes, 60) + " hours";
        return Problem.Kind.TOO_MANY_REQUESTS
                .because(limit.refusal() + "; try again in " + when + ".")
                .with("Retry-After", Long.toString(wait.toSeconds() + 1));
    }

    /** Keyed by a signature, so that no client's address or e-mail is stored. */
    private Key key(Limit limit) {
        return new Key("rate#" + sealer.sign("rate " + limit.subject()), "uses");
    }
}
