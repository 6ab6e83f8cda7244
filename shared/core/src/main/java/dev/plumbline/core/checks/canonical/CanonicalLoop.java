package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Cycles;
import dev.plumbline.core.site.Site;
import java.util.List;

@AutoService(Check.class)
public final class CanonicalLoop extends Check {
    public CanonicalLoop() {
        super(about("canonical-loop", Category.CANONICAL, Severity.ERROR)
                .title("Canonicals that go round in a circle")
                .why("Each page gives way to the next, so none of them is the one to index.")
                .fix("Choose one page, and make every canonical in the circle name it."));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (List<Address> cycle : Cycles.among(site.pages(), page -> CanonicalTargets.next(site, page))) {
            for (Address page : cycle) {
                findings.add(
                        page.url(),
                        "It names " + page.canonicalElsewhere() + ", in a circle of " + cycle.size() + " pages.");
            }
        }
    }
}
