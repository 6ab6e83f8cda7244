package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Preference;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.robots.RobotsFileCheck;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class ContentSignalInvalid extends RobotsFileCheck {

    public ContentSignalInvalid() {
        super(about("content-signal-invalid", Category.AI_READINESS, Severity.NOTICE)
                .title("Invalid Content-Signal lines")
                .why("A crawler cannot read the preference, and takes it that there is none.")
                .fix("Write the line like \"Content-Signal: search=yes, ai-input=yes, ai-train=no\"."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        return robots.linesWithKey("Content-Signal").stream()
                .flatMap(line -> Preference.parse(Preference.Syntax.CONTENT_SIGNAL, line.value()).faults().stream()
                        .map(fault -> "On line " + line.number() + ", " + fault + "."));
    }
}
