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
public final class AiUserFetcherBlocked extends Check {

    public AiUserFetcherBlocked() {
        super(about("ai-user-fetcher-blocked", Category.AI_READINESS, Severity.NOTICE)
                .title("robots.txt asks user-triggered fetchers to stay out")
                .why(
                        "They fetch a page when someone asks an assistant about it. Some vendors say that these may ignore robots.txt.")
                .fix("Nothing, if that is your choice. Otherwise: plumbline robots fix --policy user-fetch=allow.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT)
                .unscored());
    }

    @Override
    public void site(Site site, Findings findings) {
        BlockedBots.evidence(BlockedBots.verdicts(site, Bots.ofKind(Bot.Kind.USER_FETCH), findings))
                .ifPresent(evidence -> findings.add(site.home(), evidence));
    }
}
