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
public final class RobotsIsHtml extends Check {

    public RobotsIsHtml() {
        super(about("robots-is-html", Category.ROBOTS_TXT, Severity.WARNING)
                .title("robots.txt is a web page")
                .why("Crawlers find no rules in it. The server probably answers every address with a page.")
                .fix("Serve a text file at /robots.txt, or answer 404.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT)
                .yieldsTo("robots-redirect-problem"));
    }

    @Override
    public void site(Site site, Findings findings) {
        SiteFile file = site.robotsFile();
        if (file != null && TextFiles.isHtml(file.body()))
            findings.add(file.url(), "It answers with an HTML document.");
    }
}
