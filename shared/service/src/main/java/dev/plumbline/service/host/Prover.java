package dev.plumbline.service.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.lease.Pace;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.config.TxtRecords;
import dev.plumbline.service.http.Problem;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for a challenge's token, in DNS and then in the well-known file. */
public final class Prover {
    private static final long PATIENCE_MILLIS = 12_000;

    private final PoliteFetcher fetcher;
    private final Identity identity;
    private final TxtRecords dns;

    public Prover(PoliteFetcher fetcher, Identity identity, TxtRecords dns) {
        this.fetcher = fetcher;
        this.identity = identity;
        this.dns = dns;
    }

    /** Throws a 403 that says what was found in place of the token. */
    public void require(Challenge challenge) {
        require(challenge, challenge.fileUrl().siteKey());
    }

    /** An operator who has blocked us must still be able to prove who they are, so that one request goes through. */
    void requireOfOperator(Challenge challenge) {
        String site = challenge.fileUrl().siteKey();
        require(challenge, fetcher.leases().orders().of(site).blocked() ? "proof:" + site : site);
    }

    private void require(Challenge challenge, String lease) {
        if (isInDns(challenge)) return;
        whyNotInFile(challenge, lease).ifPresent(found -> {
            throw Problem.Kind.FORBIDDEN.because("The token is not in a TXT record of " + challenge.txtName()
                    + ", nor at " + challenge.fileUrl() + ". " + found + " Publish it in either place and try again.");
        });
    }

    private boolean isInDns(Challenge challenge) {
        return !challenge.fileUrl().hasIpHost()
                && Stream.of(challenge.txtName(), challenge.host())
                        .anyMatch(name -> dns.of(name).stream().anyMatch(challenge::isIn));
    }

    private Optional<String> whyNotInFile(Challenge challenge, String lease) {
        Url url = challenge.fileUrl();
        Request request = new Request(
                Request.Method.GET,
                url,
                Manners.standard("proof", identity, url).headers(url, "text/plain"),
                Limits.SITE_FILE_MILLIS,
                (_, _) -> Limits.SAMPLE_BYTES);
        Pace pace = new Pace(lease, "proof", Limits.IN_FLIGHT, Limits.GET_GAP_MILLIS, 0, false);
        return switch (fetcher.fetch(request, pace, PATIENCE_MILLIS)) {
            case Exchange.Failed failed -> Optional.of(failed.failure().message());
            case Exchange.Answered(Response response, byte[] body) -> {
                if (response.isRedirect()) yield Optional.of("That address redirects, and a proof must not.");
                if (!response.isSuccess()) yield Optional.of("That address answers " + response.status() + ".");
                yield challenge.isIn(new String(body, UTF_8))
                        ? Optional.empty()
                        : Optional.of("That file holds something else.");
            }
        };
    }
}
