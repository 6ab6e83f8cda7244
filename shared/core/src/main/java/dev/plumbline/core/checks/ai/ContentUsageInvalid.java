package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Preference;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.robots.RobotsFileCheck;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class ContentUsageInvalid extends RobotsFileCheck {

    public ContentUsageInvalid() {
        super(about("content-usage-invalid", Category.AI_READINESS, Severity.NOTICE)
                .title("Invalid Content-Usage preferences")
                .why("A crawler cannot read the preference, and takes it that there is none.")
                .fix("Write it like \"Content-Usage: train-ai=n, search=y\"."));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.response().headers().all("content-usage").stream()
                .flatMap(ContentUsageInvalid::faultsOf)
                .forEach(fault -> findings.add(page.url(), "In the Content-Usage header, " + fault + "."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        return robots.linesWithKey("Content-Usage").stream()
                .flatMap(line -> faultsOf(line.value()).map(fault -> "On line " + line.number() + ", " + fault + "."));
    }

    private static Stream<String> faultsOf(String value) {
        return Preference.parse(Preference.Syntax.CONTENT_USAGE, value).faults().stream();
    }
}
