package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class CanonicalTargetUnlinked extends Check {
    public CanonicalTargetUnlinked() {
        super(about("canonical-target-unlinked", Category.CANONICAL, Severity.NOTICE)
                .title("Canonical pages that nothing links to")
                .why(
                        "The site's links favour a copy over the address that it wants indexed, which sends search engines mixed signals.")
                .fix("Link to the canonical address.")
                .needs(Needs.COMPLETE_CRAWL));
    }

    @Override
    public void site(Site site, Findings findings) {
        CanonicalTargets.of(site).forEach((target, pages) -> {
            if (target.isIndexable()
                    && !target.url().equals(site.home())
                    && site.graph().inlinks(target) == 0) {
                findings.add(target.url(), "It is named as a canonical, but no page links to it.")
                        .sources(pages);
            }
        });
    }
}
