package dev.plumbline.core.checks.robots;

import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.AgentRules;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class RobotsGroupDropsRules extends RobotsFileCheck {
    private static final int RULES_TRIED = 200;

    public RobotsGroupDropsRules() {
        super(about("robots-group-drops-rules", Category.ROBOTS_TXT, Severity.WARNING)
                .title("Groups that free a bot from the general rules")
                .why(
                        "A bot with a group of its own ignores the * group, so paths closed to everyone else are open to it.")
                .fix("Repeat the * group's Disallow lines in the bot's group, unless it is meant to get in."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        AgentRules general = robots.rulesFor();
        // A site that is closed to all but some named bots means it.
        if (!general.judge("/").allowed()) return Stream.empty();
        BotRules bots = BotRules.of(robots, Bots.ALL);
        Map<String, List<String>> exposed = new LinkedHashMap<>();
        general.groups().stream()
                .flatMap(group -> group.rules().stream())
                .filter(rule -> rule.type() == Rule.Type.DISALLOW && rule.canMatch())
                .limit(RULES_TRIED)
                .forEach(rule -> {
                    String path =
                            ("/" + rule.pattern().replace("*", "x").replaceFirst("\\$$", "")).replaceFirst("^//", "/");
                    if (general.judge(path).allowed()) return;
                    List<String> free = bots.verdictsByBot(path).entrySet().stream()
                            .filter(one -> isOpenByOmission(one.getValue(), one.getKey()))
                            .map(one -> one.getKey().token())
                            .toList();
                    if (!free.isEmpty())
                        exposed.computeIfAbsent(String.join(", ", free), _ -> new ArrayList<>())
                                .add(rule.cited());
                });
        return exposed.entrySet().stream()
                .map(one -> one.getKey() + " may fetch what the * group closes on "
                        + one.getValue().stream().limit(5).collect(joining(", ")) + ".");
    }

    /** An Allow for the very path is a decision, and a token that never crawls fetches nothing. */
    private static boolean isOpenByOmission(Verdict verdict, Bot bot) {
        return bot.crawls()
                && verdict.allowed()
                && (verdict.rule() == null || verdict.rule().matchesEverything());
    }
}
