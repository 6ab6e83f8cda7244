package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class PageSingleInlink extends Check {
    public PageSingleInlink() {
        super(about("page-single-inlink", Category.LINKS, Severity.NOTICE)
                .title("Pages with only one link to them")
                .why("Such a page is easy to miss, and one edit away from being an orphan.")
                .fix("If it matters, link to it from other related pages.")
                .needs(Needs.COMPLETE_CRAWL));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address page : site.indexablePages()) {
            if (site.graph().followedInlinks(page) != 1
                    || site.isEntrance(page)
                    || page.summary().laterInSeries()) continue;
            findings.add(page.url(), "Only one other page has a followed link to it.")
                    .sources(site.graph().referrers(page, way -> way == Reference.FOLLOWED_LINK));
        }
    }
}
