package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class CrawlerRateLimited extends Check {
    public CrawlerRateLimited() {
        super(about("crawler-rate-limited", Category.STATUS, Severity.WARNING)
                .title("The server asked our crawler to slow down")
                .why(
                        "It kept asking after we had paused and tried again, so these addresses are unmeasured. They are not known to be broken.")
                .fix("Audit again with a longer gap between requests, or raise the rate limit for PlumblineBot.")
                .evenWithoutPages()
                .unscored()
                .yieldsTo("crawler-challenged"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address address : site.visited()) {
            if (address.isInternal() && address.isThrottled()) {
                findings.add(address.url(), "It still answered " + address.status() + " after we had waited.");
            }
        }
    }
}
