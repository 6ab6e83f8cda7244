package dev.plumbline.core.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one site asks of search and AI crawlers. Unless it is {@code audited}, {@code bots} is empty and {@code error}
 * says why.
 *
 * @param input the entry as it was given
 * @param robotsState {@code ok}, {@code missing} (no rules) or {@code unreachable} (everything is closed)
 * @param coverage in an audit only
 * @param caveat always {@link #CAVEAT}
 */
public record AccessRow(
        String input,
        @Nullable String domain,
        @Nullable String origin,
        @Nullable Url robotsUrl,
        @Nullable Url finalUrl,
        @Nullable Integer fetchStatus,
        @Nullable String robotsState,
        @Nullable RobotsFile robotsTxt,
        List<String> checkedPaths,
        List<BotAccess> bots,
        Summary summary,
        Sitemaps sitemap,
        @Nullable LlmsFile llmsTxt,
        List<Signal> contentSignals,
        List<Signal> contentUsage,
        @Nullable EffectivePolicy effectivePolicy,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Coverage coverage,
        List<String> warnings,
        @Nullable Problem error,
        boolean audited,
        Instant checkedAt,
        String caveat) {

    /** Every output that shows verdicts says this. */
    public static final String CAVEAT =
            "This is what robots.txt asks for. A firewall may treat a bot differently, and user-triggered fetchers may ignore the file.";

    /**
     * The answer for robots.txt.
     *
     * @param raw its text, if that was asked for; {@link String#lines} counts its lines as the rules do
     */
    public record RobotsFile(
            @Nullable String contentType,
            int bytes,
            boolean truncated,
            int redirects,
            List<Url> redirectChain,
            int groupCount,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String raw) {}

    public record Summary(
            int botsChecked,
            int allowed,
            int blocked,
            int notMentioned,
            int namedInRobots,
            int blockedViaWildcard,
            int blockedOnAnyPath) {
        static Summary of(List<BotAccess> bots) {
            return new Summary(
                    bots.size(),
                    count(bots, bot -> bot.status() == BotAccess.Standing.ALLOWED),
                    count(bots, bot -> bot.status() == BotAccess.Standing.BLOCKED),
                    count(bots, bot -> bot.status() == BotAccess.Standing.NOT_MENTIONED),
                    count(bots, bot -> bot.mention() == Mention.SPECIFIC),
                    count(bots, bot -> bot.status() == BotAccess.Standing.BLOCKED && bot.mention() == Mention.WILDCARD),
                    count(
                            bots,
                            bot -> bot.paths().stream().anyMatch(path -> path.verdict() == BotAccess.Outcome.BLOCKED)));
        }

        private static int count(List<BotAccess> bots, Predicate<BotAccess> test) {
            return (int) bots.stream().filter(test).count();
        }
    }

    /** The sitemaps that robots.txt names; {@code urls} lists the first 50. */
    public record Sitemaps(boolean declared, int count, List<String> urls) {
        static Sitemaps of(List<String> all) {
            return new Sitemaps(
                    !all.isEmpty(), all.size(), all.stream().limit(50).toList());
        }
    }

    public record LlmsFile(
            Url url,
            LlmsTxt.State status,
            @Nullable Integer httpStatus,
            Url finalUrl,
            @Nullable String contentType,
            int bytes,
            @Nullable String note) {}

    public record Signal(int line, String value) {}

    /** The code is one of the constants here, or the name of a {@link Failure.Kind}. */
    public record Problem(String code, String message) {
        public static final String INVALID_INPUT = "INVALID_INPUT";
        public static final String ROBOTS_IGNORED = "ROBOTS_IGNORED";
        public static final String LIMIT_REACHED = "LIMIT_REACHED";
        public static final String NOT_CHECKED = "NOT_CHECKED";
    }

    /** The row of an entry that gave no HTTP answer, or was never asked. */
    public static AccessRow unanswered(String input, @Nullable Url site, Problem why, Instant at) {
        return new AccessRow(
                input,
                site == null ? null : site.host(),
                site == null ? null : site.origin(),
                site == null ? null : site.at("/robots.txt"),
                null,
                null,
                null,
                null,
                List.of(),
                List.of(),
                Summary.of(List.of()),
                Sitemaps.of(List.of()),
                null,
                List.of(),
                List.of(),
                null,
                null,
                List.of(),
                why,
                false,
                at,
                CAVEAT);
    }
}
