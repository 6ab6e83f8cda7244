package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;

@AutoService(Check.class)
public final class CrawlerChallenged extends Check {
    public CrawlerChallenged() {
        super(about("crawler-challenged", Category.STATUS, Severity.WARNING)
                .title("A firewall challenged our crawler")
                .why(
                        "We were shown a bot check in place of the page, so it was not audited. Verified search crawlers may well be let through.")
                .fix(
                        "Let PlumblineBot through the firewall, and confirm in its log that the crawlers you want are not challenged.")
                .evenWithoutPages()
                .unscored());
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        if (address.kind() == Entry.Kind.PAGE && address.botWall() != null) {
            findings.add(address.url(), "The answer (" + address.status() + ") shows " + address.botWall() + ".");
        }
    }
}
