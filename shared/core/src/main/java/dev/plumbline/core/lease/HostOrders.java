package dev.plumbline.core.lease;

import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a site's operator or the team has decided about a host, and which audits have been there. */
public final class HostOrders {
    private static final int LONGEST_HOST = 300;

    private final Documents documents;

    /** A block keeps every request away; a delay acts as a Crawl-delay that robots.txt cannot shorten. */
    public record Order(boolean blocked, int delayMillis) {
        public static final Order NONE = new Order(false, 0);
    }

    /** With {@code audited}, the host was the audit's site; without, its links were only checked. */
    public record Caller(String audit, boolean audited) {}

    public HostOrders(Table table) {
        this.documents = new Documents(table);
    }

    /** Here and below, a host is a {@link Url#siteKey()}. */
    public Order of(String host) {
        return documents.get(keyOf(host, "order"), Order.class).orElse(Order.NONE);
    }

    public void set(String host, Order order) {
        documents.update(keyOf(host, "order"), Order.class, null, _ -> order);
    }

    public Stream<Caller> callers(String host) {
        return documents.withPrefix(keyOf(host, "").partition(), "caller#", Caller.class);
    }

    public void noteCaller(String host, Caller caller, @Nullable Instant discardAfter) {
        documents.update(
                keyOf(host, "caller#" + caller.audit()),
                Caller.class,
                discardAfter,
                known -> known == null || (caller.audited() && !known.audited()) ? caller : null);
    }

    public void forgetCaller(String host, String audit) {
        documents.delete(keyOf(host, "caller#" + audit));
    }

    static Key keyOf(String host, String sort) {
        return new Key("host#" + (host.length() > LONGEST_HOST ? Hashes.sha256(host) : host), sort);
    }
}
