package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.List;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class HstsMissing extends HeaderCheck {
    private static final Pattern POSITIVE_AGE = Pattern.compile("(?i)max-age\\s*=\\s*\"?0*[1-9]");

    /** Browsers use HTTPS for these whole top-level domains. */
    private static final List<String> PRELOADED =
            List.of(".app", ".dev", ".page", ".new", ".foo", ".day", ".bank", ".insurance");

    public HstsMissing() {
        super(
                about("hsts-missing", Category.SECURITY, Severity.NOTICE)
                        .title("No Strict-Transport-Security header")
                        .why("Without it, a browser may try plain HTTP first, where the visit can be intercepted.")
                        .fix("Send Strict-Transport-Security: max-age=31536000 once the whole host works over HTTPS."),
                "No page of this host sends Strict-Transport-Security with a max-age above 0.");
    }

    @Override
    boolean isProtected(Page page) {
        if (!page.url().isHttps()
                || page.url().hasIpHost()
                || PRELOADED.stream().anyMatch(page.url().host()::endsWith)) return true;
        String header = page.response().headers().first("strict-transport-security");
        return header != null && POSITIVE_AGE.matcher(header).find();
    }
}
