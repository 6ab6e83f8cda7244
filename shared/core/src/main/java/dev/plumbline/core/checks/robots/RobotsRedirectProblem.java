package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.TextFiles;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;

@AutoService(Check.class)
public final class RobotsRedirectProblem extends Check {

    public RobotsRedirectProblem() {
        super(about("robots-redirect-problem", Category.ROBOTS_TXT, Severity.WARNING)
                .title("robots.txt redirects astray")
                .why("Crawlers give up after five hops, and then act as if there were no rules.")
                .fix("Serve the file at /robots.txt, or redirect once to the real one.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        SiteFile file = site.robotsFile();
        if (file == null) return;
        if (file.redirectProblem() == SiteFile.RedirectProblem.TOO_MANY)
            findings.add(file.url(), "Its redirects loop, or need more than five hops.");
        else if (file.redirectProblem() == SiteFile.RedirectProblem.NO_LOCATION)
            findings.add(file.url(), "It redirects without saying where to.");
        else if (!file.finalUrl().path().endsWith("/robots.txt") && TextFiles.isHtml(file.body()))
            findings.add(file.url(), "It leads to the web page " + file.finalUrl() + ".");
    }
}
