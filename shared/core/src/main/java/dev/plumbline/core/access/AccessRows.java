package dev.plumbline.core.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an {@link AccessRow} from what a site answered. */
public final class AccessRows {

    private final SiteFile robots;
    private final AccessOptions options;
    private final BotRules rules;

    private AccessRows(SiteFile robots, AccessOptions options) {
        this.robots = robots;
        this.options = options;
        this.rules = BotRules.of(robots, options.chosenBots());
    }

    /** The row of a site on a list. */
    public static AccessRow of(
            String input, Url site, SiteFile robots, @Nullable SiteFile llms, AccessOptions options) {
        return new AccessRows(robots, options).row(input, site, llms, "/", List.of(), null);
    }

    /**
     * The row of an audit, with the text of robots.txt and each bot's coverage.
     *
     * @param llms null if it was not requested
     * @param pages the addresses of the pages that were read
     * @param stated what the home page and the site's licence say of their use; see {@link Statements}
     */
    public static AccessRow ofAudit(Crawl crawl, @Nullable SiteFile llms, List<Url> pages, List<Statement> stated) {
        Url home = crawl.home();
        String input = crawl.settings().startUrl().toString();
        SiteFile robots = crawl.robots().get(home.origin());
        if (robots == null) {
            AccessRow.Problem unread = crawl.settings().conduct().robots() == Conduct.RobotsMode.IGNORE
                    ? new AccessRow.Problem(
                            AccessRow.Problem.ROBOTS_IGNORED,
                            "robots.txt was not downloaded, because this audit ignores it.")
                    : new AccessRow.Problem(
                            AccessRow.Problem.NOT_CHECKED, "The audit ended before robots.txt was read.");
            return AccessRow.unanswered(input, home, unread, crawl.endedAt());
        }
        String path = home.pathAndQuery();
        AccessOptions options =
                new AccessOptions(Bots.TOKENS, Stream.of("/", path).distinct().toList(), true);
        return new AccessRows(robots, options).row(input, home, llms, path, stated, Coverage.of(crawl.robots(), pages));
    }

    private AccessRow row(
            String input,
            Url site,
            @Nullable SiteFile llms,
            String policyPath,
            List<Statement> stated,
            @Nullable Coverage coverage) {
        Response response = robots.response();
        if (response == null && (llms == null || llms.response() == null)) {
            Failure failure = robots.failure();
            AccessRow.Problem why = failure == null
                    ? new AccessRow.Problem(AccessRow.Problem.NOT_CHECKED, "robots.txt could not be requested.")
                    : new AccessRow.Problem(failure.kind().name(), failure.message());
            return AccessRow.unanswered(input, site, why, robots.readAt());
        }
        RobotsTxt file = rules.robots();
        List<BotAccess> bots = rules.access(options.paths());
        BotRules everyBot = options.bots().equals(Bots.TOKENS) ? rules : BotRules.of(robots, Bots.ALL);
        return new AccessRow(
                input,
                site.host(),
                site.origin(),
                robots.url(),
                robots.finalUrl(),
                response == null ? null : response.status(),
                switch (robots.robotsState()) {
                    case RULES -> "ok";
                    case NO_RULES -> "missing";
                    case UNREACHABLE -> "unreachable";
                },
                response == null ? null : robotsFile(response),
                options.paths(),
                bots,
                AccessRow.Summary.of(bots),
                AccessRow.Sitemaps.of(file.sitemaps()),
                llms == null ? null : LlmsTxt.describe(llms),
                signals("Content-Signal"),
                signals("Content-Usage"),
                EffectivePolicy.of(everyBot, policyPath, stated),
                coverage,
                Warnings.of(robots, file, llms),
                null,
                true,
                robots.readAt(),
                AccessRow.CAVEAT);
    }

    private AccessRow.RobotsFile robotsFile(Response response) {
        boolean hasRules = robots.robotsState() == SiteFile.RobotsState.RULES;
        return new AccessRow.RobotsFile(
                response.headers().first("content-type"),
                robots.body().length,
                hasRules && response.truncated(),
                robots.redirectChain().size(),
                robots.redirectChain(),
                rules.robots().groups().size(),
                options.raw() && hasRules ? new String(robots.body(), UTF_8) : null);
    }

    private List<AccessRow.Signal> signals(String key) {
        return rules.robots().linesWithKey(key).stream()
                .limit(BotRules.MOST_LISTED)
                .map(line -> new AccessRow.Signal(line.number(), line.value()))
                .toList();
    }
}
