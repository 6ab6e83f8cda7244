package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.visit.Visit;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

@AutoService(Check.class)
public final class TlsExpiring extends Check {
    private final Threshold days = threshold("days", 14);
    private final Set<String> seen = new HashSet<>();

    public TlsExpiring() {
        super(about("tls-expiring", Category.SECURITY, Severity.WARNING)
                .title("A certificate is about to expire")
                .why("Automatic renewal would have run by now. Once it expires, browsers and crawlers refuse the site.")
                .fix("Renew the certificate, and find out why that did not happen by itself.")
                .needs(Needs.PUBLIC_SERVER));
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        Response response = visit.response();
        Response.Tls tls = response == null ? null : response.tls();
        if (tls == null || !address.isInternal() || !seen.add(visit.url().origin())) return;
        Duration left = Duration.between(visit.at(), tls.notAfter());
        Duration lifetime = Duration.between(tls.notBefore(), tls.notAfter());
        if (left.toHours() < days.value() * 24 && left.compareTo(lifetime.dividedBy(4)) < 0) {
            findings.add(visit.url().at("/"), "The certificate expires at " + tls.notAfter() + ".")
                    .siteWide();
        }
    }
}
