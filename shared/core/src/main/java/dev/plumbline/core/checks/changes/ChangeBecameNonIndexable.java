package dev.plumbline.core.checks.changes;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import java.util.Optional;

@AutoService(Check.class)
public final class ChangeBecameNonIndexable extends Check {
    public ChangeBecameNonIndexable() {
        super(about("change-became-non-indexable", Category.CHANGES, Severity.ERROR)
                .title("Pages that are no longer indexable")
                .why(
                        "They could be indexed at the last audit and will now drop out of search, which is often a side effect of a release.")
                .fix("If that was not meant, undo the change that the evidence names.")
                .needs(Needs.HISTORY)
                .evenWithoutPages());
    }

    @Override
    public void site(Site site, Findings findings) {
        for (PageRow before : requireNonNull(site.previous()).pages()) {
            if (!before.indexable()) continue;
            Address now = site.address(before.url());
            Optional<String> loss = now.isBroken() ? Optional.of(now.outcome()) : now.whyNotIndexable();
            if (loss.isPresent()) {
                findings.add(now.url(), "It was indexable, and now " + loss.get() + ".");
            } else if (now.status() == 0 || now.isUnmeasured()) {
                findings.notChecked(now.url(), "A page of the last audit was not read this time");
            }
        }
    }
}
