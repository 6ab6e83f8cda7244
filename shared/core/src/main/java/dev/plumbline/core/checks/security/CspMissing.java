package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class CspMissing extends HeaderCheck {
    public CspMissing() {
        super(
                about("csp-missing", Category.SECURITY, Severity.NOTICE)
                        .title("No Content-Security-Policy")
                        .why("A policy limits what an injected script can do. It has no effect on ranking.")
                        .fix("Try a policy as Content-Security-Policy-Report-Only, and then enforce it."),
                "No page of this host has an enforced policy, in a header or a meta element.");
    }

    @Override
    boolean isProtected(Page page) {
        return SecurityPolicies.all(page).stream().anyMatch(policy -> !policy.isBlank());
    }
}
