package dev.plumbline.service.host;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Table;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.account.Shelf;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.limit.RateLimits;
import dev.plumbline.service.secret.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hosts that an owner says are theirs. An owner is an account's id, or the command line's installation. */
public final class Verifications {
    private static final int MOST = 100;

    private final Shelf<Claim> claims;
    private final Prover prover;
    private final RateLimits limits;
    private final Time time;

    /**
     * An account's claim to a host.
     *
     * @param verifiedAt when the token was last seen; it is only shown, since each use looks for the token again
     */
    public record Claim(
            String id, Challenge challenge, @Nullable Instant verifiedAt) {}

    public Verifications(Table table, Prover prover, RateLimits limits, Time time) {
        this.claims = new Shelf<>(table, "claim", Claim.class);
        this.prover = prover;
        this.limits = limits;
        this.time = time;
    }

    /** Asking again gives the same token, and can correct the scheme or port at which its file is read. */
    public Claim issue(String owner, Url site) {
        String id = idOf(site);
        if (claims.get(owner, id).isEmpty()) {
            claims.requireRoom(owner, MOST, "hosts");
            claims.create(owner, id, new Claim(id, Challenge.of(site, Tokens.secret()), null));
        }
        return claims.change(owner, id, claim -> new Claim(id, claim.challenge().movedTo(site), claim.verifiedAt()))
                .orElseThrow(Verifications::notFound);
    }

    public List<Claim> list(String owner) {
        return claims.all(owner)
                .sorted(Comparator.comparing(claim -> claim.challenge().host()))
                .toList();
    }

    /** Looks for the token now, and throws a 403 if it is not there. */
    public Claim check(String owner, String id) {
        Claim claim = claims.get(owner, id).orElseThrow(Verifications::notFound);
        limits.take(new RateLimits.Limit(
                "proofs by " + owner, 120, Duration.ofHours(1), "Your hosts have been checked many times"));
        try {
            prover.require(claim.challenge());
        } catch (Problem unproven) {
            note(owner, id, null);
            throw unproven;
        }
        return note(owner, id, time.instant());
    }

    /**
     * Refuses unless the host shows the account's token now.
     *
     * @param loosening the options that need the proof
     */
    public void requireProof(String owner, Url site, List<String> loosening) {
        if (claims.get(owner, idOf(site)).isEmpty()) {
            throw Problem.Kind.FORBIDDEN.because(
                    "Verify that " + site.host() + " is yours, under Sites on the account page or with "
                            + "plumbline verify, to use: " + String.join(", ", loosening) + ".");
        }
        check(owner, idOf(site));
    }

    public void remove(String owner, String id) {
        if (claims.get(owner, id).isEmpty()) throw notFound();
        claims.delete(owner, id);
    }

    private Claim note(String owner, String id, @Nullable Instant verifiedAt) {
        return claims.change(owner, id, claim -> new Claim(id, claim.challenge(), verifiedAt))
                .orElseThrow(Verifications::notFound);
    }

    private static String idOf(Url site) {
        return Tokens.hash(site.host());
    }

    private static Problem notFound() {
        return Problem.Kind.NOT_FOUND.because("This account has no token for that host; ask for one first.");
    }
}
