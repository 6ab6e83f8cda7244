package dev.plumbline.service.access;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.AccessRows;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitefile.SiteFiles;
import dev.plumbline.core.url.Domains;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.host.Targets;
import dev.plumbline.service.limit.RateLimits;
import java.time.Duration;
import java.util.List;

/** Checks one site for anyone, while they wait. */
public final class SiteChecker {
    private static final long PATIENCE_MILLIS = 4_000;

    private final PoliteFetcher fetcher;
    private final Identity identity;
    private final Targets targets;
    private final RateLimits limits;

    public SiteChecker(PoliteFetcher fetcher, Identity identity, Targets targets, RateLimits limits) {
        this.fetcher = fetcher;
        this.identity = identity;
        this.targets = targets;
        this.limits = limits;
    }

    public AccessRow check(String typed, String client) {
        Url site = targets.parse(typed).at("/");
        String domain = Domains.registrable(site);
        limits.take(
                new RateLimits.Limit(
                        "checks by " + client, 60, Duration.ofHours(1), "Your network has made many checks"),
                new RateLimits.Limit(
                        "checks of " + domain, 30, Duration.ofHours(1), domain + " has been checked many times"),
                new RateLimits.Limit("checks", 20_000, Duration.ofDays(1), "Today's free checks are used up"));
        targets.requireOpen(site);
        SiteFiles files = new SiteFiles(fetcher, Manners.standard("checker", identity, site), PATIENCE_MILLIS);
        SiteFile robots = files.robots(site, _ -> true);
        return AccessRows.of(
                typed, site, robots, files.llms(site, _ -> true), AccessOptions.of(List.of(), List.of(), true));
    }
}
