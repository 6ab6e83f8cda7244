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
public final class PageAccessDenied extends Check {
    public PageAccessDenied() {
        super(about("page-access-denied", Category.STATUS, Severity.WARNING)
                .title("Pages that refused our crawler")
                .why(
                        "These pages could not be audited. That is right for account and admin pages, and search engines may be treated differently.")
                .fix(
                        "If a page is meant to be public, open it to visitors who are not signed in, and let PlumblineBot through the firewall.")
                .evenWithoutPages());
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        int status = address.status();
        if (address.kind() == Entry.Kind.PAGE
                && address.botWall() == null
                && (status == 401 || status == 403 || status == 407)) {
            findings.add(address.url(), "Our crawler was refused with status " + status + ".")
                    .withReferrers();
        }
    }
}
