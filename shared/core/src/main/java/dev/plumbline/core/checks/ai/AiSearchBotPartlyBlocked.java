package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.robots.BlockedBots;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import java.util.List;
import java.util.Optional;

@AutoService(Check.class)
public final class AiSearchBotPartlyBlocked extends Check {
    private Optional<BotRules> rules = Optional.empty();

    public AiSearchBotPartlyBlocked() {
        super(about("ai-search-bot-partly-blocked", Category.AI_READINESS, Severity.WARNING)
                .title("Pages open to Google and closed to AI search")
                .why("The page can be found in search, but the AI answers of these vendors cannot cite it.")
                .fix("If that is not meant, give these bots the same rules as Googlebot.")
                .onIndexablePages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void start(Site site) {
        // Bots that may not even start are reported by ai-search-bot-blocked.
        List<Bot> admitted = Bots.ofKind(Bot.Kind.AI_SEARCH).stream()
                .filter(bot -> site.verdict(site.home(), bot.token()).allowed())
                .toList();
        rules = Optional.of(site.robots(site.home()))
                .filter(robots -> !robots.groups().isEmpty())
                .map(robots -> BotRules.of(robots, admitted));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (rules.isPresent() && page.url().origin().equals(page.site().home().origin()))
            BlockedBots.evidence(rules.get().verdictsByBot(page.url().pathAndQuery()))
                    .ifPresent(evidence -> findings.add(page.url(), evidence));
    }
}
