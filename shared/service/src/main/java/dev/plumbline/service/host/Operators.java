package dev.plumbline.service.host;

import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.limit.RateLimits;
import dev.plumbline.service.secret.Tokens;
import java.time.Duration;

/**
 * Lets a site's operator give orders without an account. Their pass is a private link; the token that they publish
 * is derived from it and does not give it away. Nothing is stored, and each order looks for the token again.
 */
public final class Operators {
    private static final String PURPOSE = "operator";

    private final Sealer sealer;
    private final Prover prover;
    private final RateLimits limits;
    private final SiteControl control;

    public Operators(Sealer sealer, Prover prover, RateLimits limits, SiteControl control) {
        this.sealer = sealer;
        this.prover = prover;
        this.limits = limits;
        this.control = control;
    }

    public String issuePass(Url site) {
        String pass = sealer.seal(PURPOSE, site.origin() + " " + Tokens.id());
        challenge(pass);
        return pass;
    }

    public Challenge challenge(String pass) {
        String content = sealer.open(PURPOSE, pass)
                .orElseThrow(() -> Problem.Kind.NOT_FOUND.because(
                        "This link is incomplete; start again on the crawler page, /bot."));
        return Challenge.of(Url.of(content.substring(0, content.indexOf(' '))), sealer.sign(PURPOSE + " " + content));
    }

    /** Returns a sentence that says what was done. */
    public String order(String pass, SiteControl.Order order, String client) {
        Challenge challenge = challenge(pass);
        String site = challenge.fileUrl().siteKey();
        limits.take(
                new RateLimits.Limit(
                        "orders by " + client, 30, Duration.ofHours(1), "Your network has sent many orders"),
                new RateLimits.Limit("orders", 20_000, Duration.ofDays(1), "We have had too many orders today"));
        prover.requireOfOperator(challenge);
        return control.carryOut(site, order, SiteControl.Authority.OPERATOR);
    }
}
