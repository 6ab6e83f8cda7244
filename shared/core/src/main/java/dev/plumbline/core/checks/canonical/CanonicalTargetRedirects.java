package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class CanonicalTargetRedirects extends Check {
    public CanonicalTargetRedirects() {
        super(about("canonical-target-redirects", Category.CANONICAL, Severity.WARNING)
                .title("Canonicals that name a redirect")
                .why(
                        "The canonical says that one address is the real one and the server says another, so search engines trust neither fully.")
                .fix("Name the address at which the redirect ends.")
                .yieldsTo("redirect-loop", "redirect-broken"));
    }

    @Override
    public void site(Site site, Findings findings) {
        CanonicalTargets.of(site).forEach((target, pages) -> {
            if (target.isRedirect() && !target.redirects().choosesLocale()) {
                findings.add(target.url(), "It " + target.outcome() + ".").sources(pages);
            }
        });
    }
}
