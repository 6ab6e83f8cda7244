package dev.plumbline.core.access;

import dev.plumbline.core.robots.Group;
import dev.plumbline.core.robots.Line;
import dev.plumbline.core.robots.Panel;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** One robots.txt as each of some bots reads it. Keep it to judge many paths. */
public final class BotRules {
    /** A file can hold tens of thousands of any kind of line, and a row repeats some of them for each bot. */
    static final int MOST_LISTED = 200;

    private static final Verdict UNREACHABLE = new Verdict(false, null);

    private final RobotsTxt robots;
    private final SiteFile.RobotsState state;
    private final List<Reading> readings;
    private final Panel panel;

    /**
     * The groups that a bot obeys.
     *
     * @param token what those groups call it: its own token, the one it falls back to, or {@code *}
     */
    public record Reading(Bot bot, Mention mention, String token, List<Group> groups) {
        public Stream<Rule> rules() {
            return groups.stream().flatMap(group -> group.rules().stream());
        }

        /**
         * Given the rule that closes {@code /}, the rules that leave another path open: each Allow that outranks the
         * widest Disallow, or that rule itself if nothing closes the rest, as with {@code Disallow: /$}.
         */
        public Stream<Rule> exceptionsTo(Rule closingRoot) {
            OptionalInt widest = rules().filter(rule -> rule.type() == Rule.Type.DISALLOW && rule.matchesEverything())
                    .mapToInt(rule -> rule.pattern().length())
                    .max();
            if (widest.isEmpty()) return Stream.of(closingRoot);
            return rules().filter(rule -> rule.type() == Rule.Type.ALLOW
                    && rule.canMatch()
                    && rule.pattern().length() >= widest.getAsInt());
        }

        /** The user-agent lines that address the bot. */
        public Stream<Line> agentLines() {
            return groups.stream().flatMap(group -> group.agents().stream()).filter(agent -> Group.isFor(agent, token));
        }
    }

    private BotRules(RobotsTxt robots, SiteFile.RobotsState state, List<Bot> bots) {
        this.robots = robots;
        this.state = state;
        List<Group> wildcard = robots.groupsNaming("*");
        readings = bots.stream().map(bot -> read(robots, bot, wildcard)).toList();
        panel = new Panel(readings.stream().map(Reading::groups).toList());
    }

    public static BotRules of(RobotsTxt robots, List<Bot> bots) {
        return new BotRules(robots, SiteFile.RobotsState.RULES, bots);
    }

    /** An unreachable file closes everything, with no rule to name. */
    public static BotRules of(SiteFile file, List<Bot> bots) {
        return new BotRules(file.parseRobots(), file.robotsState(), bots);
    }

    private static Reading read(RobotsTxt robots, Bot bot, List<Group> wildcard) {
        List<Group> own = robots.groupsNaming(bot.token());
        if (!own.isEmpty()) return new Reading(bot, Mention.SPECIFIC, bot.token(), own);
        if (bot.fallsBackTo() != null) {
            List<Group> borrowed = robots.groupsNaming(bot.fallsBackTo());
            if (!borrowed.isEmpty()) return new Reading(bot, Mention.FALLBACK, bot.fallsBackTo(), borrowed);
        }
        return new Reading(bot, wildcard.isEmpty() ? Mention.NONE : Mention.WILDCARD, "*", wildcard);
    }

    public RobotsTxt robots() {
        return robots;
    }

    /** In the order of the bots, as are the verdicts of {@link #judge}. */
    public List<Reading> readings() {
        return readings;
    }

    public List<Verdict> judge(String pathAndQuery) {
        return state == SiteFile.RobotsState.UNREACHABLE
                ? Collections.nCopies(readings.size(), UNREACHABLE)
                : panel.judge(pathAndQuery);
    }

    /** The bots' verdicts on one path, by bot. */
    public Map<Bot, Verdict> verdictsByBot(String pathAndQuery) {
        List<Verdict> verdicts = judge(pathAndQuery);
        Map<Bot, Verdict> byBot = new LinkedHashMap<>();
        for (int i = 0; i < verdicts.size(); i++) byBot.put(readings.get(i).bot(), verdicts.get(i));
        return byBot;
    }

    /** Each bot's part of a row. The first path must be {@code /}. */
    public List<BotAccess> access(List<String> checkedPaths) {
        List<List<Verdict>> byPath = checkedPaths.stream().map(this::judge).toList();
        List<BotAccess> bots = new ArrayList<>();
        for (int bot = 0; bot < readings.size(); bot++) {
            List<BotAccess.PathVerdict> paths = new ArrayList<>();
            for (int path = 0; path < byPath.size(); path++) {
                Verdict verdict = byPath.get(path).get(bot);
                paths.add(new BotAccess.PathVerdict(
                        checkedPaths.get(path), BotAccess.Outcome.of(verdict), verdict.rule()));
            }
            bots.add(bot(readings.get(bot), paths));
        }
        return bots;
    }

    private BotAccess bot(Reading reading, List<BotAccess.PathVerdict> paths) {
        Bot bot = reading.bot();
        BotAccess.PathVerdict root = paths.getFirst();
        boolean blocked = root.verdict() == BotAccess.Outcome.BLOCKED;
        BotAccess.Standing open =
                reading.mention() == Mention.SPECIFIC ? BotAccess.Standing.ALLOWED : BotAccess.Standing.NOT_MENTIONED;
        return new BotAccess(
                bot.token(),
                bot.vendor(),
                bot.kind(),
                bot.purpose(),
                bot.docs(),
                bot.kind() == Bot.Kind.USER_FETCH,
                bot.note(),
                blocked ? BotAccess.Standing.BLOCKED : open,
                state == SiteFile.RobotsState.RULES ? reading.mention() : Mention.NOT_APPLICABLE,
                root.verdict(),
                root.rule(),
                root.rule() == null ? null : root.rule().line(),
                reading.groups().stream()
                        .flatMap(group -> group.agents().stream())
                        .map(Line::value)
                        .distinct()
                        .limit(MOST_LISTED)
                        .toList(),
                reading.agentLines().map(Line::number).limit(MOST_LISTED).toList(),
                paths,
                blocked && root.rule() != null
                        ? reading.exceptionsTo(root.rule()).limit(MOST_LISTED).toList()
                        : List.of());
    }
}
