package dev.plumbline.core.checks.security;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Form;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class FormInsecure extends Check {
    public FormInsecure() {
        super(about("form-insecure", Category.SECURITY, Severity.ERROR)
                .title("Forms that send data unencrypted")
                .why("What the visitor types can be read on the way, and browsers warn before sending it.")
                .fix("Serve the page over HTTPS, and give the form an https action.")
                .needs(Needs.HTTPS_ADDRESSES));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Form form : page.facts().forms()) {
            Url action = form.action();
            if (form.hasPassword() && !page.url().isHttps()) {
                findings.add(page.url(), "It asks for a password over plain HTTP.");
            } else if (action != null && !action.isHttps() && !SecurityPolicies.upgradeRequests(page)) {
                findings.add(
                        page.url(),
                        "A form submits to "
                                + (action.equals(page.url())
                                        ? "the page's own HTTP address"
                                        : action.withoutCredentials())
                                + ".");
            }
        }
    }
}
