package dev.plumbline.core.checks.robots;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;

@AutoService(Check.class)
public final class RobotsUnreachable extends Check {

    public RobotsUnreachable() {
        super(about("robots-unreachable", Category.ROBOTS_TXT, Severity.ERROR)
                .title("robots.txt cannot be read")
                .why("Crawlers then keep off the whole site for a time. The fault may be limited to our crawler.")
                .fix("Make /robots.txt answer 200 or 404, for every client.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        SiteFile file = site.robotsFile();
        if (file != null && file.robotsState() == SiteFile.RobotsState.UNREACHABLE) {
            Failure failure = file.failure();
            if (failure != null
                    && (failure.kind() == Failure.Kind.HOST_BLOCKED || failure.kind() == Failure.Kind.UNPROCESSABLE))
                findings.notChecked(failure.message());
            else
                findings.add(
                                file.url(),
                                failure != null
                                        ? failure.message()
                                        : "It answers "
                                                + requireNonNull(file.response())
                                                        .status() + ".")
                        .siteWide();
        } else if (site.crawl().stopReason() == StopReason.ROBOTS_TXT_ERROR) {
            findings.add(site.home().at("/robots.txt"), "It stopped answering during the crawl.")
                    .siteWide();
        }
    }
}
