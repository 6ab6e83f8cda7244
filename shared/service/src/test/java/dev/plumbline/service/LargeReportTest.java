package dev.plumbline.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.testing.Browser;
import dev.plumbline.service.testing.Website;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The report of the largest audit that a deployment runs. */
class LargeReportTest {
    private static final int PAGES = 10_000;

    @AutoClose
    private final Website web = new Website();

    @Test
    void opensInABrowserAndNoAnswerPassesLambdasLimit() {
        String key = web.customer("ana@example.com", 10);
        String audit = web.audit(key, Map.of("pages", 1));
        String id = audit.substring(audit.lastIndexOf('/') + 1);
        // Crawling so many pages politely would take minutes, so a scripted crawl's report takes the stored one's
        // place.
        web.blobs.put(new Audits(web.backend).state(id).orElseThrow().reportPath(), Codec.encode(largeReport()));

        for (String route : List.of(
                "",
                "/report",
                "/pages",
                "/issues",
                "/report?format=html",
                "/report?format=sarif",
                "/report?format=csv&table=issues")) {
            Website.Answer answer = web.get(key, audit + route);
            assertThat(answer.status()).as(route).isIn(200, 303);
            assertThat(answer.text().length()).as(route).isLessThanOrEqualTo(WebResponse.MAX_BODY_BYTES);
        }
        try (Browser browser = new Browser()) {
            String url = web.api(key, "POST", audit + "/share", null).at("/url");

            browser.page.navigate(url);
            browser.page.waitForSelector("#page-table tbody tr");

            assertThat(browser.page.innerText("body")).contains("10,000");
            assertThat(browser.complaints).isEmpty();
        }
    }

    private static Report largeReport() {
        ScriptedSite site = ScriptedSite.site().page("/", ScriptedSite.links("/p1"));
        for (int page = 1; page < PAGES; page++)
            site.page("/p" + page, ScriptedSite.links("/p" + 2 * page, "/p" + (2 * page + 1)));
        return site.report();
    }
}
