package dev.plumbline.core.lease;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Request;
import java.time.Instant;
import org.apache.hc.client5.http.utils.DateUtils;

/** The only way that a request leaves: under its host's lease, and with the pause that the host asks for. */
public final class PoliteFetcher {
    /** Long enough for a slot to come free on a quick site, short enough to cost less than a message. */
    public static final long BRIEF_PATIENCE_MILLIS = 250;

    private static final long DEFAULT_PAUSE_MILLIS = 3_000;

    private final Fetcher fetcher;
    private final Leases leases;

    public PoliteFetcher(Fetcher fetcher, Leases leases) {
        this.fetcher = fetcher;
        this.leases = leases;
    }

    public Leases leases() {
        return leases;
    }

    /** Throws {@link HostBusy} if no turn comes within {@code patienceMillis}. */
    public Exchange fetch(Request request, Pace pace, long patienceMillis) {
        HostOrders.Order order = leases.orders().of(pace.host());
        if (order.blocked()) {
            return new Exchange.Failed(new Failure(
                    Failure.Kind.HOST_BLOCKED,
                    "The operator of " + request.url().host() + " has asked us not to request it."));
        }
        Pace ordered = pace.slowedTo(order.delayMillis());
        Exchange exchange = inTurn(request, ordered, patienceMillis);
        return exchange instanceof Exchange.Failed failed && failed.staleConnection()
                ? inTurn(request, ordered, patienceMillis)
                : exchange;
    }

    private Exchange inTurn(Request request, Pace pace, long patienceMillis) {
        Leases.Turn turn = leases.take(pace, request.timeoutMillis(), patienceMillis);
        long pauseMillis = 0;
        try {
            Exchange exchange = fetcher.fetch(request, turn::await);
            if (exchange instanceof Exchange.Answered answered
                    && answered.response().isThrottled()) {
                pauseMillis = Math.clamp(askedPauseMillis(answered.response().headers()), 1, Limits.MAX_PAUSE_MILLIS);
            }
            return exchange;
        } finally {
            turn.release(pauseMillis);
        }
    }

    private long askedPauseMillis(Headers headers) {
        String retryAfter = requireNonNullElse(headers.first("retry-after"), "").strip();
        if (retryAfter.matches("\\d+(\\.\\d+)?")) return (long) (Double.parseDouble(retryAfter) * 1000);
        Instant date = DateUtils.parseStandardDate(retryAfter);
        return date == null
                ? DEFAULT_PAUSE_MILLIS
                : date.toEpochMilli() - leases.time().millis();
    }
}
