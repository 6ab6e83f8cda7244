package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class LinkInternalNofollow extends Check {
    public LinkInternalNofollow() {
        super(
                about("link-internal-nofollow", Category.LINKS, Severity.NOTICE)
                        .title("Nofollow links within the site")
                        .why("The link asks search engines not to count it, so it does nothing for your own page.")
                        .fix(
                                "Remove nofollow, ugc or sponsored from the link's rel, unless the target should stay out of search."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Link link : page.facts().links()) {
            Url target = link.target();
            if (!link.nofollow() || !page.site().contains(target) || target.equals(page.url())) continue;
            boolean keptOutOnPurpose = target.asPage().query() != null
                    || Redirects.isPersonal(target)
                    || !page.site().googlebot(target).allowed();
            if (!keptOutOnPurpose) findings.add(page.url(), "Its link to " + target + " is nofollow.");
        }
    }
}
