package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.RobotsDirective;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.Set;

@AutoService(Check.class)
public final class AiOptoutTag extends Check {
    private static final Set<String> OPT_OUTS = Set.of("noai", "noimageai", "noarchive", "nocache");

    public AiOptoutTag() {
        super(about("ai-optout-tag", Category.AI_READINESS, Severity.NOTICE)
                .title("Pages with an AI opt-out directive")
                .why("Some vendors keep such a page out of training or of answers, and others ignore the directive.")
                .fix("Nothing, if that is your choice. robots.txt is the more widely obeyed place for it.")
                .unscored());
    }

    @Override
    public void page(Page page, Findings findings) {
        for (RobotsDirective directive : page.facts().robots().all()) {
            if (OPT_OUTS.contains(directive.name())) findings.add(page.url(), directive.describe() + ".");
        }
    }
}
