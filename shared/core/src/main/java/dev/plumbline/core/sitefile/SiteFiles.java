package dev.plumbline.core.sitefile;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads robots.txt and llms.txt, following their redirects one hop at a time, each under the lease. It never retries. */
public final class SiteFiles {
    /** Giving up between two hops would throw the earlier ones away, so they may wait out a Crawl-delay. */
    private static final long HOP_PATIENCE_MILLIS = Limits.MAX_CRAWL_DELAY_MILLIS + 1_000;

    private final PoliteFetcher fetcher;
    private final Manners manners;
    private final long patienceMillis;

    /** Both methods throw {@link HostBusy} when a turn does not come within {@code patienceMillis}. */
    public SiteFiles(PoliteFetcher fetcher, Manners manners, long patienceMillis) {
        this.fetcher = fetcher;
        this.manners = manners;
        this.patienceMillis = patienceMillis;
    }

    public SiteFile robots(Url site, Predicate<Url> mayFollow) {
        return read(site.at("/robots.txt"), Limits.ROBOTS_BYTES, mayFollow);
    }

    public SiteFile llms(Url site, Predicate<Url> mayFollow) {
        return read(site.at("/llms.txt"), Limits.LLMS_BYTES, mayFollow);
    }

    private SiteFile read(Url first, int cap, Predicate<Url> mayFollow) {
        List<Url> chain = new ArrayList<>();
        Response last = null;
        long leftMillis = Limits.SITE_FILE_MILLIS;
        for (Url url = first; ; url = chain.getLast()) {
            Request request = new Request(
                    Request.Method.GET,
                    url,
                    manners.headers(url, "text/plain,*/*;q=0.8"),
                    Math.max(1, leftMillis),
                    (status, _) -> status < 300 ? cap : Limits.SAMPLE_BYTES);
            long patience = chain.isEmpty() ? patienceMillis : Math.max(patienceMillis, HOP_PATIENCE_MILLIS);
            switch (fetcher.fetch(request, manners.pace(Request.Method.GET, url), patience)) {
                case Exchange.Failed failed -> {
                    boolean refusedHop = last != null && failed.failure().kind() == Failure.Kind.REFUSED_ADDRESS;
                    return file(
                            first,
                            chain,
                            last,
                            failed.failure(),
                            refusedHop ? SiteFile.RedirectProblem.REFUSED : null,
                            new byte[0]);
                }
                case Exchange.Answered(Response response, byte[] body) -> {
                    last = response;
                    if (!response.isRedirect())
                        return file(first, chain, response, null, null, response.isSuccess() ? body : new byte[0]);
                    Url next = response.location(url).orElse(null);
                    if (next == null)
                        return file(first, chain, response, null, SiteFile.RedirectProblem.NO_LOCATION, new byte[0]);
                    if (chain.size() == Limits.SITE_FILE_HOPS || next.equals(first) || chain.contains(next)) {
                        return file(first, chain, response, null, SiteFile.RedirectProblem.TOO_MANY, new byte[0]);
                    }
                    if (next.hasCredentials() || !mayFollow.test(next))
                        return file(first, chain, response, null, SiteFile.RedirectProblem.REFUSED, new byte[0]);
                    chain.add(next);
                    leftMillis -= response.totalMillis();
                }
            }
        }
    }

    private SiteFile file(
            Url url,
            List<Url> chain,
            @Nullable Response response,
            @Nullable Failure failure,
            SiteFile.@Nullable RedirectProblem problem,
            byte[] body) {
        return new SiteFile(
                url,
                List.copyOf(chain),
                response,
                failure,
                problem,
                body,
                fetcher.leases().time().instant());
    }
}
