package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.report.Severity;

@AutoService(Check.class)
public final class TlsObsolete extends TlsFailureCheck {
    public TlsObsolete() {
        super(
                about("tls-obsolete", Category.SECURITY, Severity.WARNING)
                        .title("Only obsolete versions of TLS")
                        .why(
                                "Current browsers and crawlers refuse anything older than TLS 1.2, so to them the site is down.")
                        .fix("Turn on TLS 1.2 and 1.3 in the server or load balancer."),
                Failure.Kind.TLS_OBSOLETE);
    }
}
