package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.site.Site;
import java.util.List;

@AutoService(Check.class)
public final class HomeOrSiteNoindex extends Check {
    private static final int FEWEST_PAGES = 5;
    private final Threshold share = threshold("share", 0.8);

    public HomeOrSiteNoindex() {
        super(
                about("home-or-site-noindex", Category.INDEXABILITY, Severity.ERROR)
                        .title("The home page, or most of the site, is noindex")
                        .why("The site disappears from search. This is often a staging setting that went live.")
                        .fix(
                                "Remove noindex from the template, or turn off the setting that hides the site from search engines."));
    }

    @Override
    public void site(Site site, Findings findings) {
        List<Address> hidden = site.pages().stream()
                .filter(page -> page.summary().noindex() != null)
                .toList();
        boolean most = site.pages().size() >= FEWEST_PAGES
                && hidden.size() >= share.value() * site.pages().size();
        Address home = site.address(site.home());
        if (most) {
            findings.add(
                            site.home(),
                            hidden.size() + " of " + site.pages().size() + " pages are noindex: "
                                    + hidden.getFirst().summary().noindex() + ".")
                    .siteWide();
            hidden.forEach(page -> findings.explains(page.url()));
        } else if (hidden.contains(home)
                && (site.isFolder()
                        || site.settings().startUrl().pathAndQuery().equals("/")
                        || Redirects.isLocaleRoot(home.url()))) {
            findings.add(
                    home.url(), "The home page is noindex: " + home.summary().noindex() + ".");
        }
    }
}
