package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class CanonicalTargetBroken extends Check {
    public CanonicalTargetBroken() {
        super(about("canonical-target-broken", Category.CANONICAL, Severity.ERROR)
                .title("Canonicals that name a broken address")
                .why(
                        "The page asks to be replaced in search by an address that does not work, so neither may be shown.")
                .fix("Name the page itself, or a working copy of it."));
    }

    @Override
    public void site(Site site, Findings findings) {
        CanonicalTargets.of(site).forEach((target, pages) -> {
            if (target.isInternal() ? target.isBroken() : target.isGone()) {
                findings.add(target.url(), "It " + target.outcome() + ".").sources(pages);
            } else if (target.status() == 0 || target.isUnmeasured()) {
                findings.notChecked(target.url(), "A canonical's target was not read");
            }
        });
    }
}
