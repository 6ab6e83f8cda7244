package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.report.Severity;

@AutoService(Check.class)
public final class TlsInvalid extends TlsFailureCheck {
    public TlsInvalid() {
        super(
                about("tls-invalid", Category.SECURITY, Severity.ERROR)
                        .title("A certificate that is not accepted")
                        .why(
                                "Browsers put a warning in front of the site, and crawlers stop. Some browsers make up for a missing intermediate certificate; most crawlers do not.")
                        .fix("Install a current certificate for this host name, with its whole chain."),
                Failure.Kind.TLS_EXPIRED,
                Failure.Kind.TLS_WRONG_NAME,
                Failure.Kind.TLS_UNTRUSTED,
                Failure.Kind.TLS_INCOMPLETE_CHAIN);
    }
}
