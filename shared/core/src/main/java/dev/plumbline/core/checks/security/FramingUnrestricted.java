package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class FramingUnrestricted extends HeaderCheck {
    public FramingUnrestricted() {
        super(
                about("framing-unrestricted", Category.SECURITY, Severity.NOTICE)
                        .title("Any site may show these pages in a frame")
                        .why("Another site can hide your page under its own and steer visitors' clicks onto it.")
                        .fix(
                                "Send Content-Security-Policy: frame-ancestors 'self', except on pages that are made to be embedded."),
                "No page of this host sends X-Frame-Options or a frame-ancestors policy.");
    }

    /** Browsers ignore frame-ancestors in a meta element. */
    @Override
    boolean isProtected(Page page) {
        return page.response().headers().has("x-frame-options")
                || SecurityPolicies.have(SecurityPolicies.inHeaders(page), "frame-ancestors");
    }
}
