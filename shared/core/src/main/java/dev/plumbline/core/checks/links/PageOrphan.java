package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class PageOrphan extends Check {
    public PageOrphan() {
        super(about("page-orphan", Category.LINKS, Severity.WARNING)
                .title("Pages that nothing links to")
                .why(
                        "Visitors cannot get to the page, and search engines think little of one that its own site ignores.")
                .fix("Link to it from a related page, or retire it and take it out of the sitemap.")
                .needs(Needs.COMPLETE_CRAWL)
                .yieldsTo("soft-404"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address page : site.indexablePages()) {
            if (!page.isListed()
                    || site.graph().inlinks(page) > 0
                    || site.isEntrance(page)
                    || page.summary().refreshesTo() != null) continue;
            // A static host shows this file for missing addresses.
            if (site.isFolder() && page.url().path().endsWith("/404.html")) continue;
            Url sitemap = page.listedIn();
            findings.add(
                    page.url(),
                    (sitemap == null ? "It is in the folder" : "It is listed in " + sitemap)
                            + ", but no page links to it.");
        }
    }
}
