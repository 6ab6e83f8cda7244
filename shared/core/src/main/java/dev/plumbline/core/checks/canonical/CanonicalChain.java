package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class CanonicalChain extends Check {
    public CanonicalChain() {
        super(about("canonical-chain", Category.CANONICAL, Severity.WARNING)
                .title("Chains of canonicals")
                .why("The page's canonical names yet another address, and search engines may not follow it that far.")
                .fix("Name the last address of the chain directly.")
                .yieldsTo("canonical-loop"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address page : site.pages()) {
            Address target = CanonicalTargets.next(site, page);
            Url third = target == null ? null : target.canonicalElsewhere();
            if (third != null) findings.add(page.url(), "Its canonical " + target + " names " + third + " in turn.");
        }
    }
}
