package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.crawl.Bounds;
import dev.plumbline.core.crawl.RobotsBook;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.lease.HostBusy;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitefile.SiteFiles;
import dev.plumbline.core.stage.Subresources;
import dev.plumbline.core.stage.Trackers;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The network as one rendered page has it. Every hop is held to the audit's scope, robots.txt and the lease. */
final class PageNetwork implements Subresources {
    private static final int LARGEST_BYTES = 15 << 20;
    private static final long PATIENCE_MILLIS = 1_000;
    private static final Set<Failure.Kind> OUR_REFUSALS =
            EnumSet.of(Failure.Kind.REFUSED_ADDRESS, Failure.Kind.HOST_BLOCKED);

    private final PoliteFetcher fetcher;
    private final Waves waves;
    private final Standing standing;
    private final Manners manners;
    /** Of the origins that the crawl itself has not been to. */
    private final Map<String, RobotsBook.Policy> policies = new ConcurrentHashMap<>();

    PageNetwork(PoliteFetcher fetcher, Identity identity, Waves waves, Standing standing) {
        this.fetcher = fetcher;
        this.waves = waves;
        this.standing = standing;
        this.manners = new Manners(waves.key(), waves.settings(), identity, standing.home(), this::crawlDelayMillis);
    }

    @Override
    public Optional<Exchange> load(Wish wish) {
        Url url = wish.url();
        try {
            for (int hops = 0; hops <= Limits.PAGE_HOPS; hops++) {
                if (!mayRequest(url, wish)) return Optional.empty();
                Exchange exchange = hop(url, wish);
                if (exchange instanceof Exchange.Failed failed)
                    return OUR_REFUSALS.contains(failed.failure().kind()) ? Optional.empty() : Optional.of(failed);
                Response response = ((Exchange.Answered) exchange).response();
                if (response.isThrottled() || (response.isSuccess() && response.truncated())) return Optional.empty();
                Url next = response.location(url).orElse(null);
                if (next == null) return Optional.of(exchange);
                url = next;
            }
            return Optional.of(new Exchange.Failed(new Failure(Failure.Kind.BAD_RESPONSE, "It redirects too often.")));
        } catch (HostBusy untilThePageEnded) {
            return Optional.empty();
        }
    }

    private boolean mayRequest(Url url, Wish wish) {
        Bounds bounds = waves.bounds();
        if (Trackers.includes(url, standing.home())
                || !bounds.mayContact(url, standing.home())
                || (url.isSameSite(standing.home()) && bounds.isExcluded(url))) return false;
        if (waves.robots().ignores(url) || standing.robots().containsKey(url.origin()))
            return waves.robots().allows(url, standing);
        return policyOf(url, wish).judge(url).allowed();
    }

    private synchronized RobotsBook.Policy policyOf(Url url, Wish wish) {
        RobotsBook.Policy known = policies.get(url.origin());
        if (known != null) return known;
        Instant oldest = fetcher.leases().time().instant().minus(Limits.ROBOTS_LIFETIME);
        Url address = url.at("/robots.txt");
        SiteFile file = waves.records()
                .download(address, SiteFile.class)
                .filter(kept -> kept.readAt().isAfter(oldest))
                .orElseGet(() -> {
                    SiteFile read = inTurn(
                            wish,
                            () -> new SiteFiles(fetcher, manners, PATIENCE_MILLIS)
                                    .robots(url, hop -> waves.bounds().mayContact(hop, standing.home())));
                    waves.records().putDownload(address, read);
                    return read;
                });
        return policies.computeIfAbsent(url.origin(), _ -> waves.robots().read(file));
    }

    private int crawlDelayMillis(Url url) {
        RobotsBook.Policy policy = policies.get(url.origin());
        return Math.max(
                standing.crawlDelayMillis(url),
                policy == null ? 0 : (int) Math.min(policy.ours().crawlDelayMillis(), Limits.MAX_CRAWL_DELAY_MILLIS));
    }

    private Exchange hop(Url url, Wish wish) {
        Optional<Exchange.Answered> kept =
                wish.shared() ? waves.records().download(url, Exchange.Answered.class) : Optional.empty();
        if (kept.isPresent()) return kept.get();
        // What a script meant for one origin does not follow a redirect to another.
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (url.origin().equals(wish.url().origin())) headers.putAll(wish.headers());
        headers.putAll(manners.headers(url, wish.headers().getOrDefault("accept", "*/*")));
        Request request = new Request(
                Request.Method.GET,
                url,
                headers,
                Limits.REQUEST_MILLIS,
                (status, _) -> status < 300 ? LARGEST_BYTES : Limits.SAMPLE_BYTES);
        Exchange exchange =
                inTurn(wish, () -> fetcher.fetch(request, manners.pace(Request.Method.GET, url), PATIENCE_MILLIS));
        if (wish.shared() && exchange instanceof Exchange.Answered answered && lasts(answered.response()))
            waves.records().putDownload(url, answered);
        return exchange;
    }

    private static boolean lasts(Response response) {
        return response.status() < 500
                && !response.isThrottled()
                && !(response.isSuccess() && response.headers().declaresHtml());
    }

    private <T> T inTurn(Wish wish, Supplier<T> request) {
        while (true) {
            try {
                return request.get();
            } catch (HostBusy busy) {
                Time time = fetcher.leases().time();
                time.sleepUntil(time.millis() + Math.min(busy.retryAfter().toMillis(), PATIENCE_MILLIS));
                if (!wish.wanted().getAsBoolean()) throw busy;
            }
        }
    }
}
