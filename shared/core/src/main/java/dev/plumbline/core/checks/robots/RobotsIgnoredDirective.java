package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Line;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class RobotsIgnoredDirective extends RobotsFileCheck {

    public RobotsIgnoredDirective() {
        super(
                about("robots-ignored-directive", Category.ROBOTS_TXT, Severity.NOTICE)
                        .title("Lines in robots.txt that Google ignores")
                        .why(
                                "noindex and nofollow do nothing in this file. Crawl-delay slows some other crawlers, but not Google's.")
                        .fix(
                                "Use a robots meta element for noindex and nofollow. Keep Crawl-delay only for the crawlers that obey it."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        // A delay in another crawler's own group was never meant for Google.
        Stream<Line> delays = robots.rulesFor("Googlebot").groups().stream()
                .flatMap(group -> group.others().stream())
                .filter(line -> line.key().equalsIgnoreCase("crawl-delay"));
        return Stream.concat(Stream.of("noindex", "nofollow").flatMap(key -> robots.linesWithKey(key).stream()), delays)
                .map(line -> "Google ignores line " + line.number() + " (" + line.text() + ").");
    }
}
