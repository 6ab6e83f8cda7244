package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;

@AutoService(Check.class)
public final class PageNoResponse extends Check {
    public PageNoResponse() {
        super(about("page-no-response", Category.STATUS, Severity.ERROR)
                .title("Pages that give no answer")
                .why("A page that times out or drops the connection can be neither read nor indexed.")
                .fix("Look for a slow query, a crashing worker or a proxy's time limit behind this address.")
                .evenWithoutPages()
                .yieldsTo(BrokenPages.MORE_SPECIFIC));
    }

    @Override
    public void site(Site site, Findings findings) {
        BrokenPages.report(site, findings, page -> page.failure() != null);
        for (Address page : site.visited()) {
            if (page.kind() == Entry.Kind.PAGE && page.failure() != null && page.isUnmeasured()) {
                findings.notChecked(
                        page.url(), "There was no answer, but the cause may be on our side or in the network");
            }
        }
    }
}
