package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.RobotsFaults;
import dev.plumbline.core.access.TextFiles;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class RobotsSyntax extends RobotsFileCheck {

    public RobotsSyntax() {
        super(
                about("robots-syntax", Category.ROBOTS_TXT, Severity.WARNING)
                        .title("Malformed lines in robots.txt")
                        .why("Crawlers skip such a line, so what it was meant to close stays open.")
                        .fix(
                                "Write each line as \"Field: value\", start paths with /, and put rules under a User-agent line."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        if (TextFiles.isUtf16(file.body()))
            return Stream.of("The file is UTF-16, which crawlers cannot read; save it as UTF-8.");
        // The cut may have halved the last line.
        int cut = file.response() != null
                        && file.response().truncated()
                        && !robots.lines().isEmpty()
                ? 1
                : 0;
        return RobotsFaults.syntax(
                new RobotsTxt(robots.lines().subList(0, robots.lines().size() - cut), robots.groups()))
                .stream();
    }
}
