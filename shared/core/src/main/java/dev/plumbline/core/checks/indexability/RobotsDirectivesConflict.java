package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.RobotsDirective;
import dev.plumbline.core.extract.RobotsDirectives;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;

@AutoService(Check.class)
public final class RobotsDirectivesConflict extends Check {

    public RobotsDirectivesConflict() {
        super(about("robots-directives-conflict", Category.INDEXABILITY, Severity.WARNING)
                .title("Robots directives that contradict each other")
                .why("Search engines obey the stricter one, which may not be the one that was meant.")
                .fix("Keep one source of robots directives; a plugin and the server often each add their own."));
    }

    @Override
    public void page(Page page, Findings findings) {
        RobotsDirectives directives = page.facts().robots();
        for (String bot : RobotsDirectives.SEARCH_BOTS) {
            for (String name : List.of("index", "follow")) {
                RobotsDirective yes = directives.find(bot, name).orElse(null);
                RobotsDirective no = directives.find(bot, "no" + name).orElse(null);
                // A stricter rule for one bot is an exception made on purpose.
                if (yes != null
                        && no != null
                        && (yes.agent().equals(no.agent()) || no.agent().equals(RobotsDirective.ALL_BOTS)))
                    findings.add(page.url(), yes.describe() + ", but " + no.describe() + ".");
            }
        }
    }
}
