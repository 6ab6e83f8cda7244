package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.Locale;

@AutoService(Check.class)
public final class NosniffMissing extends HeaderCheck {
    public NosniffMissing() {
        super(
                about("nosniff-missing", Category.SECURITY, Severity.NOTICE)
                        .title("No X-Content-Type-Options header")
                        .why(
                                "Browsers may guess a file's type, and so run an upload as a script. It has no effect on ranking.")
                        .fix("Send X-Content-Type-Options: nosniff with every response."),
                "No page of this host sends X-Content-Type-Options: nosniff.");
    }

    @Override
    boolean isProtected(Page page) {
        return page.response().headers().all("x-content-type-options").stream()
                .anyMatch(value -> value.toLowerCase(Locale.ROOT).contains("nosniff"));
    }
}
