package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class PageNotHttps extends Check {
    public PageNotHttps() {
        super(about("page-not-https", Category.SECURITY, Severity.ERROR)
                .title("Pages served without HTTPS")
                .why("Browsers mark them as not secure, and anyone on the network can read or change them.")
                .fix("Get a certificate, and redirect every HTTP address to HTTPS.")
                .onIndexablePages()
                .needs(Needs.PUBLIC_SERVER)
                .yieldsTo("http-not-redirected"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (!page.url().isHttps()) findings.add(page.url(), "It answers 200 over plain HTTP.");
    }
}
