package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import java.util.List;

@AutoService(Check.class)
public final class RobotsBlocksSearch extends Check {

    public RobotsBlocksSearch() {
        super(about("robots-blocks-search", Category.ROBOTS_TXT, Severity.ERROR)
                .title("robots.txt shuts out search engines")
                .why("The site cannot be crawled, so it drops out of search and of the AI answers built on search.")
                .fix("Remove or narrow the rule. It is often left over from staging.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        BlockedBots.evidence(
                        BlockedBots.verdicts(site, List.of(Bots.named("Googlebot"), Bots.named("Bingbot")), findings))
                .ifPresent(evidence -> findings.add(site.home(), evidence).siteWide());
    }
}
