package dev.plumbline.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.Scope;
import dev.plumbline.core.base.Resources;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.stage.Trackers;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.core.url.Url;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** The canary's name is one that the guard refuses, so any connection to it went round the crawler. */
class NoNetworkTest {
    private static final String ATTEMPTS = """
            <link rel=preconnect href=CANARY><link rel=prefetch href=CANARY/prefetch><link rel=stylesheet href=CANARY/style>
            <script type=speculationrules>{"prefetch": [{"urls": ["CANARY/speculation"]}]}</script>
            <img src=CANARY/image><img src=/bounce><iframe src=CANARY/frame></iframe><video src=CANARY/video autoplay></video>
            <form method=post action=/posted></form><form action=/searched></form>
            <script src=https://www.google-analytics.com/analytics.js></script><script src=/tracked.js></script>
            <script>
              const attempt = (work) => { try { work(); } catch {} };
              attempt(() => fetch("CANARY/fetch"));
              attempt(() => fetch("/bounce?fetch"));
              attempt(() => fetch("/posted", {method: "POST"}));
              attempt(() => new WebSocket("CANARY/socket".replace("http", "ws")));
              attempt(() => new WebSocket("ws://" + location.host + "/posted"));
              attempt(() => new EventSource("CANARY/events"));
              attempt(() => navigator.sendBeacon("CANARY/beacon"));
              attempt(() => navigator.serviceWorker.register("/searched"));
              attempt(() => open("CANARY/popup"));
              attempt(() => new Worker(URL.createObjectURL(new Blob([`fetch("CANARY/worker"); new WebSocket("CANARY/inner".replace("http", "ws"))`]))));
              attempt(() => document.forms[0].submit());
              attempt(() => document.forms[1].requestSubmit());
              document.cookie = "a=b";
              fetch("/proof");
              onload = () => location = "CANARY/navigation";
            </script>""";

    @Test
    void aPageReachesNothingExceptThroughTheCrawler() {
        try (ChromiumRenderer browser = Rendered.browser(Duration.ofSeconds(10));
                MockSite site = new MockSite();
                MockSite canary = new MockSite()) {
            String address = "http://localhost:" + canary.port();
            site.on("/", Reply.page("Attempts", ATTEMPTS.replace("CANARY", address)))
                    .on("/tracked.js", Reply.redirect(302, "https://www.googletagmanager.com/gtm.js"))
                    .otherwise(hit -> hit.path().startsWith("/bounce")
                            ? Reply.redirect(302, address + "/redirect")
                            : Reply.status(404));
            Set<String> lookedUp = ConcurrentHashMap.newKeySet();
            AddressGuard guard = new AddressGuard(Set.of("127.0.0.1"), host -> {
                lookedUp.add(host);
                return new InetAddress[] {InetAddress.getLoopbackAddress()};
            });

            try (HttpFetcher http = new HttpFetcher(guard)) {
                Report report = TestAudit.run(
                                Rendered.settings(site).with(Scope.WHOLE_SITE),
                                http,
                                Identity.DEFAULT,
                                new StageTools(browser, null, null))
                        .report();
                assertThat(report.stages().pagesRendered()).isOne();
            }

            assertThat(canary.connections()).isZero();
            assertThat(lookedUp).containsExactly("127.0.0.1");
            assertThat(site.paths())
                    .contains("/proof", "/bounce?fetch")
                    .noneMatch(path -> path.matches("/(posted|searched).*"));
            assertThat(site.hits()).noneMatch(hit -> hit.headers().containsKey("cookie"));
        }
    }

    @Test
    void overThreeHundredTrackersAreKnownAndMayAuditThemselves() {
        assertThat(Resources.text(Trackers.class, "trackers.txt").lines()).hasSizeGreaterThan(300);
        assertThat(Trackers.includes(Url.of("https://static.hotjar.com./a.js"), Url.of("https://example.com")))
                .isTrue();
        assertThat(Trackers.includes(Url.of("https://static.hotjar.com/a.js"), Url.of("https://www.hotjar.com")))
                .isFalse();
        assertThat(Trackers.includes(Url.of("https://nothotjar.com/a.js"), Url.of("https://example.com")))
                .isFalse();
    }
}
