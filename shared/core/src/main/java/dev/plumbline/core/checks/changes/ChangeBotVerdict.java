package dev.plumbline.core.checks.changes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class ChangeBotVerdict extends Check {
    public ChangeBotVerdict() {
        super(about("change-bot-verdict", Category.CHANGES, Severity.WARNING)
                .title("robots.txt treats a crawler differently")
                .why(
                        "A search or AI crawler has gained or lost access since the last audit. A CDN or a plug-in can do that without anyone deciding it.")
                .fix("If that was not meant, restore the earlier rules.")
                .needs(Needs.HISTORY, Needs.ROBOTS_TXT)
                .evenWithoutPages()
                .unscored());
    }

    @Override
    public void site(Site site, Findings findings) {
        Report previous = requireNonNull(site.previous());
        RobotsTxt then = rulesOf(previous.aiAccess());
        if (then == null
                || rulesOf(site.access()) == null
                || !site.home().origin().equals(previous.aiAccess().origin())) {
            findings.notChecked("This origin's robots.txt was not read in both audits.");
            return;
        }
        // Both files are read with today's list of bots, so a change to that list changes nothing.
        BotRules before = BotRules.of(then, Bots.ALL);
        BotRules now = BotRules.of(site.robots(site.home()), Bots.ALL);
        Stream.concat(Stream.of(site.home()), previous.pages().stream().map(PageRow::url))
                .filter(url -> url.origin().equals(site.home().origin()))
                .distinct()
                .forEach(
                        url -> compare(url, before.judge(url.pathAndQuery()), now.judge(url.pathAndQuery()), findings));
    }

    private static void compare(Url url, List<Verdict> before, List<Verdict> now, Findings findings) {
        Map<Verdict, List<String>> changed = new LinkedHashMap<>();
        for (int bot = 0; bot < now.size(); bot++) {
            if (before.get(bot).allowed() == now.get(bot).allowed()) continue;
            changed.computeIfAbsent(now.get(bot), _ -> new ArrayList<>()).add(Bots.TOKENS.get(bot));
        }
        changed.forEach((verdict, bots) -> {
            Rule rule = verdict.rule();
            findings.add(
                    url,
                    "It is now " + (verdict.allowed() ? "open" : "closed") + " to " + String.join(", ", bots)
                            + (rule == null ? "." : ", by line " + rule.line() + " (" + rule.text() + ")."));
        });
    }

    private static @Nullable RobotsTxt rulesOf(AccessRow row) {
        if ("missing".equals(row.robotsState())) return RobotsTxt.EMPTY;
        AccessRow.RobotsFile file = row.robotsTxt();
        String text = file == null ? null : file.raw();
        return "ok".equals(row.robotsState()) && text != null ? RobotsTxt.parse(text.getBytes(UTF_8)) : null;
    }
}
