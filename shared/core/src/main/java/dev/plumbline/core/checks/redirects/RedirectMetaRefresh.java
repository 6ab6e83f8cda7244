package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Refresh;
import dev.plumbline.core.extract.Source;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class RedirectMetaRefresh extends Check {
    public RedirectMetaRefresh() {
        super(about("redirect-meta-refresh", Category.REDIRECTS, Severity.WARNING)
                .title("Pages that redirect with a refresh")
                .why(
                        "Not every crawler follows a refresh, and one with a delay is read as temporary. An instant one is the best that a static host can do.")
                .fix("Use a 301 from the server where you can, and otherwise a delay of 0."));
    }

    @Override
    public void page(Page page, Findings findings) {
        Refresh refresh = page.facts().refresh();
        if (refresh == null || Canonicals.same(refresh.target(), page.url())) return;
        String carrier = refresh.source() == Source.HEADER ? "A Refresh header" : "A meta refresh";
        findings.add(
                        page.url(),
                        carrier + " leads to " + refresh.target() + " after " + Words.count(refresh.seconds(), "second")
                                + ".")
                .severity(refresh.seconds() == 0 ? Severity.NOTICE : Severity.WARNING);
    }
}
