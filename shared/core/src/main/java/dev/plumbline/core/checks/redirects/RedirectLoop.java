package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class RedirectLoop extends Check {
    public RedirectLoop() {
        super(about("redirect-loop", Category.REDIRECTS, Severity.ERROR)
                .title("Redirects that never end")
                .why("Browsers and crawlers give up, so nobody reaches the page.")
                .fix("Remove or reorder the rules that undo each other, so that the last hop answers 200.")
                .evenWithoutPages());
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address first : FirstHops.of(site)) {
            Redirects redirects = first.redirects();
            if (!redirects.loops()) continue;
            String cookies = redirects.path().stream().anyMatch(Address::setsCookie)
                    ? " A hop sets a cookie: the page seems to need cookies, which search crawlers do not keep."
                    : "";
            findings.add(first.url(), redirects.describe() + "." + cookies).withReferrers();
        }
    }
}
