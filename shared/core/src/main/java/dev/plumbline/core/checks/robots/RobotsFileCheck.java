package dev.plumbline.core.checks.robots;

import dev.plumbline.core.access.TextFiles;
import dev.plumbline.core.checks.About;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.stream.Stream;

/** A check of the lines of each robots.txt of the site that has any. */
public abstract class RobotsFileCheck extends Check {
    protected RobotsFileCheck(About about) {
        super(about.evenWithoutPages().needs(Needs.ROBOTS_TXT));
    }

    /** A sentence for each fault. */
    protected abstract Stream<String> faults(RobotsTxt robots, SiteFile file);

    @Override
    public void site(Site site, Findings findings) {
        SiteFile file = site.robotsFile();
        if (file == null || file.robotsState() == SiteFile.RobotsState.UNREACHABLE)
            findings.notChecked("robots.txt could not be read.");
        else if (!TextFiles.isHtml(file.body()))
            faults(site.robots(file.url()), file).limit(100).forEach(fault -> findings.add(file.url(), fault));
    }
}
