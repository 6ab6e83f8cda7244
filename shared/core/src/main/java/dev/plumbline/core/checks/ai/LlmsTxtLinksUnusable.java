package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.LlmsTxt;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.robots.BlockedBots;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import java.util.List;

@AutoService(Check.class)
public final class LlmsTxtLinksUnusable extends LlmsCheck {

    public LlmsTxtLinksUnusable() {
        super(about("llms-txt-links-unusable", Category.AI_READINESS, Severity.NOTICE)
                .title("Links in llms.txt that AI crawlers cannot use")
                .why("The file recommends a page that is broken, or closed to the crawlers that it is written for.")
                .fix("Correct the link, or allow the page in robots.txt."));
    }

    @Override
    void judge(SiteFile file, LlmsTxt.State state, Site site, Findings findings) {
        List<Url> links = state == LlmsTxt.State.PRESENT ? LlmsTxt.links(file.body(), file.finalUrl()) : List.of();
        BotRules rules = BotRules.of(site.robots(file.url()), Bots.ofKind(Bot.Kind.AI_SEARCH));
        int unread = 0;
        for (Url link : links) {
            Address end = site.address(link).end();
            if (end.kind() == null) unread++;
            if (end.isBroken()) findings.add(link, "It " + end.outcome() + ".").source(file.url());
            else
                BlockedBots.evidence(rules.verdictsByBot(link.pathAndQuery()))
                        .ifPresent(evidence -> findings.add(link, evidence).source(file.url()));
        }
        if (unread > 0)
            findings.notChecked(
                    (links.size() - unread) + " of the " + links.size() + " links in llms.txt were requested.");
    }
}
