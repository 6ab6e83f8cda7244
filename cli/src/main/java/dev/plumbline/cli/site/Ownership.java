package dev.plumbline.cli.site;

import dev.plumbline.cli.Network;
import dev.plumbline.cli.Workspace;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Table;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.config.TxtRecords;
import dev.plumbline.service.host.Prover;
import dev.plumbline.service.host.Verifications;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.limit.RateLimits;
import java.util.List;
import java.util.Map;

/** The hosts that this installation has shown to be its user's. */
public final class Ownership {
    private static final String OWNER = "local";

    private final Verifications verifications;

    public Ownership(Workspace workspace, Network network) {
        Table table = workspace.backend().table();
        Prover prover =
                new Prover(Network.polite(network.fetcher(), workspace), Network.identity(Map.of()), TxtRecords.SYSTEM);
        verifications = new Verifications(
                table,
                prover,
                new RateLimits(new Documents(table), new Sealer(workspace.secret("PLUMBLINE_SECRET")), Time.SYSTEM),
                Time.SYSTEM);
    }

    Verifications.Claim issue(Url site) {
        return verifications.issue(OWNER, site);
    }

    public boolean isClaimed(Url site) {
        return verifications.list(OWNER).stream()
                .anyMatch(claim -> claim.challenge().host().equals(site.host()));
    }

    /** Looks for the token now, and throws {@link BadInput} if it is not there. */
    public void require(Url site) {
        try {
            verifications.requireProof(OWNER, site, List.of("a looser policy"));
        } catch (Problem unproven) {
            throw new BadInput(unproven.sentence);
        }
    }
}
