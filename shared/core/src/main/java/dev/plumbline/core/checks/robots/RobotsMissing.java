package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;

@AutoService(Check.class)
public final class RobotsMissing extends Check {

    public RobotsMissing() {
        super(about("robots-missing", Category.ROBOTS_TXT, Severity.NOTICE)
                .title("No robots.txt")
                .why("That is allowed, and lets every crawler read everything. It also leaves no say over AI crawlers.")
                .fix("Publish a robots.txt; plumbline robots fix writes one from a policy.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        SiteFile file = site.robotsFile();
        if (file == null
                || file.response() == null
                || file.robotsState() != SiteFile.RobotsState.NO_RULES
                || file.redirectProblem() == SiteFile.RedirectProblem.NO_LOCATION) return;
        int status = file.response().status();
        findings.add(
                file.url(),
                (file.redirectProblem() == null ? "It answers " + status : "Its redirects lead to no file") + "."
                        + (status == 401 || status == 403
                                ? " Bot protection may be the cause, so other crawlers may get a file."
                                : ""));
    }
}
