package dev.plumbline.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Scope;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.Product;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Politeness;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.Sites;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.core.url.Url;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The policy as a server sees it. */
class PolitenessTest {
    @AutoClose
    private final MockSite site = new MockSite();

    /** The server shares this JVM, so a collection of other tests' garbage would stop its clock too. */
    @BeforeEach
    void collectGarbage() {
        System.gc();
    }

    private AuditSettings standard() {
        return TestAudit.settings(site).with(Conduct.STANDARD);
    }

    @Test
    void keepsTheGapsAndNeverHasMoreThanThreeInFlight() {
        site.otherwise(Sites.wide(7, 900));
        TestAudit.run(standard());
        Politeness.assertObeyed(site.hits());
        assertThat(site.hits()).anyMatch(hit -> hit.inFlight() == 3);
        assertThat(site.hits().getFirst().path()).isEqualTo("/robots.txt");
    }

    @Test
    void crawlDelayCoversAllButTheTwoSiteFiles() {
        site.otherwise(Sites.wide(1, 0)).on("/robots.txt", Reply.text("User-agent: *\nCrawl-delay: 0.4"));
        TestAudit.run(site);
        List<MockSite.Hit> covered =
                site.hits().stream().filter(hit -> !hit.path().endsWith(".txt")).toList();
        assertThat(covered).hasSizeGreaterThan(3);
        for (int i = 1; i < covered.size(); i++)
            assertThat(Politeness.millisBetween(covered.get(i - 1), covered.get(i)))
                    .isGreaterThan(395);
    }

    @Test
    void a429PausesTheWholeHost() {
        site.otherwise(Sites.wide(3, 0))
                .inTurn("/p0", Reply.status(429).with("Retry-After", "1"), Reply.page("At last", ""));
        Report report = TestAudit.run(standard()).report();
        int throttled = site.paths().indexOf("/p0");
        assertThat(Politeness.millisBetween(
                        site.hits().get(throttled), site.hits().get(throttled + 1)))
                .isGreaterThan(995);
        assertThat(report.pages()).hasSize(4).allMatch(page -> page.status() == 200);
    }

    @Test
    void aBudgetGivesTheSamePagesWhateverTheTiming() {
        Set<List<Url>> outcomes = new HashSet<>();
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            site.otherwise(hit -> (hit.path().endsWith("b") || hit.path().contains(".")
                            ? Reply.status(404)
                            : Reply.linksTo(hit.path() + "a", hit.path() + "b", hit.path() + "c", hit.path() + "d"))
                    .after(random.nextInt(25)));
            Report report =
                    TestAudit.run(TestAudit.settings(site).withPages(17)).report();
            assertThat(report.stopReason()).isEqualTo(StopReason.PAGE_LIMIT);
            outcomes.add(report.pages().stream()
                    .filter(page -> page.outcome() == PageRow.Outcome.HTML)
                    .map(PageRow::url)
                    .toList());
        }
        assertThat(outcomes)
                .singleElement()
                .satisfies(pages -> assertThat(pages).hasSize(17));
    }

    @Test
    void saysWhoItIsAndSendsExtraHeadersToTheStartOriginAlone() {
        try (MockSite other = new MockSite();
                HttpFetcher fetcher = new HttpFetcher(TestAudit.loopbackOnly())) {
            site.on("/", Reply.linksTo(other.origin()));
            Conduct german =
                    new Conduct(0, 3, Conduct.Device.MOBILE, "de-DE", null, Conduct.RobotsMode.OBEY, null, false);
            TestAudit.run(
                    standard().with(german).with(Scope.WHOLE_SITE).with(new Trust(Trust.Basis.LOCAL, null, "")),
                    fetcher,
                    new Identity("https://example.com/bot", _ -> Map.of("Authorization", "Basic x")));
            assertThat(site.hits())
                    .allSatisfy(hit -> assertThat(hit.headers())
                            .containsEntry("authorization", "Basic x")
                            .containsEntry("accept-language", "de-DE,de;q=0.9,en;q=0.5"));
            assertThat(site.hits().getFirst().headers().get("user-agent"))
                    .contains("Mobile")
                    .endsWith("(compatible; PlumblineBot/" + Product.VERSION + "; +https://example.com/bot)");
            assertThat(other.hits()).extracting(MockSite.Hit::method).containsExactly("HEAD", "GET");
            assertThat(other.hits()).noneMatch(hit -> hit.headers().containsKey("authorization"));
        }
    }
}
