package dev.plumbline.core.checks.performance;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.LinkedHashMap;
import java.util.Map;

@AutoService(Check.class)
public final class TtfbSlow extends Check {
    private final Threshold warning = threshold("warning-ms", 1500);
    private final Threshold notice = threshold("notice-ms", 800);
    private final Map<Url, Integer> slowAtFirst = new LinkedHashMap<>();

    public TtfbSlow() {
        super(about("ttfb-slow", Category.PERFORMANCE, Severity.WARNING)
                .title("Pages that are slow to start")
                .why(
                        "Nothing can be shown until the first byte arrives, and crawlers fetch fewer pages from a slow server.")
                .fix("Cache the page, or speed up the work that the server does for it.")
                .needs(Needs.OWN_SERVER)
                .unscored());
    }

    @Override
    public void page(Page page, Findings findings) {
        int millis = page.response().firstByteMillis();
        if (millis > Math.min(notice.value(), warning.value())) slowAtFirst.put(page.url(), millis);
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Visit again : site.visits(Entry.Kind.RECHECK)) {
            Response response = again.response();
            Integer first = response == null || !response.isSuccess() ? null : slowAtFirst.remove(again.url());
            if (response == null || first == null) continue;
            int better = Math.min(first, response.firstByteMillis());
            if (better <= Math.min(notice.value(), warning.value())) continue;
            findings.add(
                            again.url(),
                            "The first byte took " + first + " ms, and " + response.firstByteMillis()
                                    + " ms the second time.")
                    .severity(better > warning.value() ? Severity.WARNING : Severity.NOTICE);
        }
        slowAtFirst
                .keySet()
                .forEach(page -> findings.notChecked(page, "A page was slow once, and was not timed again"));
    }
}
