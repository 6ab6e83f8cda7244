package dev.plumbline.core.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.analysis.Links;
import dev.plumbline.core.audit.Scope;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.base.Gzip;
import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.Sites;
import dev.plumbline.core.testing.TestAudit;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class HostileSitesTest {
    @AutoClose
    private final MockSite site = new MockSite();

    @Test
    void aBadPageCostsThatPageAlone() {
        site.on("/", Reply.linksTo("/nested", "/bomb", "/binary", "/reset", "/links", "/good"))
                .on("/nested", Reply.html("<div><b><a href=/good>".repeat(100_000)))
                .on(
                        "/bomb",
                        Reply.of("text/html", Gzip.compress(" ".repeat(60 << 20).getBytes(UTF_8)))
                                .with("Content-Encoding", "gzip"))
                .on("/binary", Reply.of("application/zip", new byte[100_000]))
                .raw("/reset", (_, _, _) -> false)
                .on(
                        "/links",
                        Reply.linksTo(IntStream.range(0, 17_000)
                                .mapToObj(n -> "https://other.test/" + Hashes.sha256("" + n))
                                .toArray(String[]::new)))
                .on("/good", Reply.page("Good", ""));
        TestAudit audit = TestAudit.run(site);
        assertThat(audit.report().pages())
                .extracting(page -> page.url().path() + " " + page.outcome())
                .containsExactly(
                        "/ html",
                        "/nested html",
                        "/bomb html",
                        "/binary other",
                        "/reset failed",
                        "/links html",
                        "/good html");
        assertThat(audit.report().notChecked())
                .anyMatch(
                        one -> one.id().equals("title-missing") && one.reason().contains("/bomb"));
        assertThat(Links.of(audit.crawl()).filter(link -> !link.internal())).hasSize(17_000);
    }

    @Test
    void stopsAfterTwentyFailuresInARow() {
        site.otherwise(hit -> hit.path().startsWith("/p")
                ? Reply.status(429).with("Retry-After", "0")
                : Sites.wide(200, 0).apply(hit));
        Report report = TestAudit.run(site).report();
        assertThat(report.stopReason()).isEqualTo(StopReason.TOO_MANY_FAILURES);
        assertThat(report.pages()).hasSizeBetween(21, 60);
        assertThat(report.issues())
                .extracting(Issue::id)
                .contains("crawler-rate-limited")
                .doesNotContain("link-internal-broken");
    }

    @Test
    void theScopeKeepsPagesOut() {
        site.otherwise(Sites::faulty);
        Report report = TestAudit.run(TestAudit.settings(site)
                        .with(new Scope(false, List.of(), List.of("/b", "*ol*"), 1, List.of(), List.of())))
                .report();
        assertThat(report.pages())
                .extracting(page -> page.url().path())
                .containsExactlyInAnyOrder("/", "/a", "/gone", "/staff");
        assertThat(site.paths()).doesNotContain("/b", "/old", "/d", "/staff");
        assertThat(report.notChecked()).extracting(Report.NotChecked::id).contains("page-orphan");
    }

    @Test
    void erasingLeavesNothingOfTheAudit() {
        TestAudit audit = TestAudit.run(site.otherwise(Sites::faulty));
        assertThat(audit.audits()
                        .evidence(
                                TestAudit.KEY, audit.report().pages().getFirst().contentHash())
                        .orElseThrow())
                .asString(UTF_8)
                .contains("href='/gone'");
        audit.audits().erase(TestAudit.KEY);
        assertThat(audit.blobs().all()).isEmpty();
        assertThat(audit.table().all()).noneMatch(item -> item.key().partition().startsWith("audit#"));
    }
}
