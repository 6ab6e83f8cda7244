package dev.plumbline.core.checks.html;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class BaseHrefInvalid extends Check {

    public BaseHrefInvalid() {
        super(about("base-href-invalid", Category.HTML, Severity.WARNING)
                .title("Faulty base elements")
                .why("Every relative link on the page depends on the base, so crawlers may resolve them all wrongly.")
                .fix("Keep one <base> with a valid href, or remove it."));
    }

    @Override
    public void page(Page page, Findings findings) {
        String fault = page.facts().markup().baseFault();
        if (fault != null) findings.add(page.url(), fault + ".");
    }
}
