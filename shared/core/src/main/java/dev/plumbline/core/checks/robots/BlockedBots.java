package dev.plumbline.core.checks.robots;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which bots robots.txt keeps from the start page. */
public final class BlockedBots {
    private BlockedBots() {}

    /** Empty, and marked as not checked, when the file could not be read. */
    public static Map<Bot, Verdict> verdicts(Site site, List<Bot> bots, Findings findings) {
        SiteFile file = site.robotsFile();
        if (file != null && file.robotsState() != SiteFile.RobotsState.UNREACHABLE)
            return BotRules.of(site.robots(site.home()), bots)
                    .verdictsByBot(site.home().pathAndQuery());
        findings.notChecked("robots.txt could not be read.");
        return Map.of();
    }

    /** One sentence that names each deciding line with its bots; empty if none is blocked. */
    public static Optional<String> evidence(Map<Bot, Verdict> verdicts) {
        Map<Rule, List<String>> byRule = new LinkedHashMap<>();
        verdicts.forEach((bot, verdict) -> {
            if (!verdict.allowed() && verdict.rule() != null)
                byRule.computeIfAbsent(verdict.rule(), _ -> new ArrayList<>()).add(bot.token());
        });
        if (byRule.isEmpty()) return Optional.empty();
        return Optional.of(byRule.entrySet().stream()
                .map(one -> one.getKey().cited() + " blocks " + String.join(", ", one.getValue()))
                .collect(joining("; ", "In robots.txt, ", ".")));
    }
}
