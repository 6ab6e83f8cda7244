package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.robots.BlockedBots;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class AiSearchBotBlocked extends Check {

    public AiSearchBotBlocked() {
        super(about("ai-search-bot-blocked", Category.AI_READINESS, Severity.WARNING)
                .title("robots.txt shuts out AI search")
                .why(
                        "These crawlers feed answers that cite and link to sites. They are not the ones that gather training data.")
                .fix("If the site should be cited, allow them: plumbline robots fix --policy ai-search=allow.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        BlockedBots.evidence(BlockedBots.verdicts(site, Bots.ofKind(Bot.Kind.AI_SEARCH), findings))
                .ifPresent(evidence -> findings.add(site.home(), evidence).siteWide());
    }
}
