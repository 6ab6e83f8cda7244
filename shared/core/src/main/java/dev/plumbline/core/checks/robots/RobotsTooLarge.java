package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class RobotsTooLarge extends RobotsFileCheck {

    public RobotsTooLarge() {
        super(about("robots-too-large", Category.ROBOTS_TXT, Severity.WARNING)
                .title("robots.txt is longer than crawlers read")
                .why("Rules after the first 500 KiB are ignored.")
                .fix("Replace lists of addresses with patterns, and put what matters first."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        if (file.response() == null || !file.response().truncated()) return Stream.empty();
        return Stream.of("It is cut at 500 KiB"
                + (robots.lines().isEmpty()
                        ? "."
                        : ", so every rule after line "
                                + robots.lines().getLast().number() + " is ignored."));
    }
}
