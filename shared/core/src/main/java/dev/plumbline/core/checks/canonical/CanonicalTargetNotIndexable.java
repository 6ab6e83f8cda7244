package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.List;

@AutoService(Check.class)
public final class CanonicalTargetNotIndexable extends Check {
    public CanonicalTargetNotIndexable() {
        super(about("canonical-target-not-indexable", Category.CANONICAL, Severity.ERROR)
                .title("Canonicals that name a page closed to search")
                .why(
                        "The page gives way to one that may not be indexed, so the content can vanish from search altogether.")
                .fix("Open the target to search engines, or name another one."));
    }

    @Override
    public void site(Site site, Findings findings) {
        CanonicalTargets.of(site)
                .forEach((target, pages) -> target.exclusion().ifPresent(reason -> {
                    // A variant of a closed page that is closed too loses nothing.
                    List<Url> open = pages.stream()
                            .filter(page -> site.address(page).exclusion().isEmpty())
                            .toList();
                    if (!open.isEmpty())
                        findings.add(target.url(), "It " + reason + ".").sources(open);
                }));
    }
}
