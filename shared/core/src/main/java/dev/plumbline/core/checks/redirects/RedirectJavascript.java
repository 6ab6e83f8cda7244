package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class RedirectJavascript extends Check {

    public RedirectJavascript() {
        super(about("redirect-javascript", Category.REDIRECTS, Severity.NOTICE)
                .title("Redirects made by a script")
                .why(
                        "Crawlers that run no scripts stay on the first page, and Google follows only after it has rendered it.")
                .fix("Answer with a 301 from the server instead.")
                .needs(Needs.RENDERING));
    }

    @Override
    public void page(Page page, Findings findings) {
        Url target = page.rendered().navigatedTo();
        if (target != null)
            findings.add(page.url(), "A script sends the visitor to " + target.withoutCredentials() + ".");
    }
}
