package dev.plumbline.infra.scenario;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Politeness;
import dev.plumbline.core.testing.Sites;
import dev.plumbline.infra.Emulated;
import dev.plumbline.infra.emulator.LambdaRuntime;
import dev.plumbline.infra.emulator.Worker;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The long scenarios. Each fails if the outcome is wrong, and prints its figures without judging them. */
public final class Measure {
    private Measure() {}

    public static void main(String[] args) {
        Map<String, Runnable> scenarios = new TreeMap<>(Map.of(
                "kill",
                Measure::kill,
                "crowd",
                Measure::crowd,
                "pace",
                Measure::pace,
                "free",
                Measure::free,
                "cold",
                Measure::cold,
                "cost",
                Costs::standard,
                "cost-delayed",
                Costs::delayed));
        scenarios.putAll(Timings.SCENARIOS);
        if (args.length == 0 || !scenarios.keySet().containsAll(List.of(args))) {
            System.err.println("Usage: infra/measure SCENARIO..., from " + scenarios.keySet());
            System.exit(2);
        }
        System.setProperty("plumbline.patience", "30");
        try {
            Stream.of(args).map(scenarios::get).forEach(Runnable::run);
        } catch (AssertionError | RuntimeException failed) {
            failed.printStackTrace(System.err);
            System.exit(1);
        }
        System.exit(0);
    }

    private static void kill() {
        try (MockSite site = new MockSite().otherwise(Sites.wide(1_200, 150));
                Emulated aws = new Emulated(3, Map.of())) {
            String key = aws.start(Emulated.quick(site).withPages(1_000));
            int killed = 0;
            for (int requests : new int[] {200, 500, 800}) {
                aws.until(() -> site.hits().size() >= requests);
                killed += aws.emulator.pool("PageFunction").killBusy();
            }
            List<PageRow> pages = aws.await(key).pages();
            assertThat(killed).isPositive();
            assertThat(pages)
                    .allMatch(page -> page.outcome() == PageRow.Outcome.HTML)
                    .extracting(page -> page.url().path())
                    .containsExactlyElementsOf(Stream.concat(
                                    Stream.of("/"), IntStream.range(0, 999).mapToObj(n -> "/p" + n))
                            .toList());
            assertThat(aws.audits.state(key).orElseThrow().pages()).isEqualTo(1_000);
            System.out.println("kill: " + killed + " workers killed; 1,000 pages reported and counted once each, from "
                    + pageHits(site).size() + " requests below the home page.");
        }
    }

    private static void crowd() {
        try (MockSite site = new MockSite().otherwise(Sites.wide(400, 100));
                Emulated aws = new Emulated(3, Map.of("FreePerDomain", "100"))) {
            String deep = aws.start(AuditSettings.of(site.url("/"), Tier.DEEP).withPages(400));
            aws.until(() -> site.hits().size() > 20);
            long start = System.nanoTime();
            aws.await(aws.start(AuditSettings.of(site.url("/"), Tier.FREE)));
            System.out.printf(
                    "crowd: a free audit beside a deep one of the same host took %.1f s.%n", secondsSince(start));
            assertThat(aws.audits.state(deep).orElseThrow().isCrawling()).isTrue();
            List<String> others = IntStream.range(0, 49)
                    .mapToObj(n -> aws.start(AuditSettings.of(site.url("/"), n % 7 == 0 ? Tier.FREE : Tier.DEEP)
                            .withPages(n % 7 == 0 ? 5 : 2)))
                    .toList();
            Map<String, Long> outcomes = Stream.concat(others.stream(), Stream.of(deep))
                    .map(aws::await)
                    .collect(groupingBy(report -> report.status() + "/" + report.stopReason(), counting()));
            Politeness.assertObeyed(site.hits());
            System.out.println("crowd: 50 audits at once ended " + outcomes + "; all "
                    + site.hits().size() + " requests obeyed the policy.");
        }
    }

    private static void pace() {
        try (MockSite site = new MockSite().otherwise(Sites.wide(150, 100));
                Emulated aws = new Emulated(3, Map.of())) {
            aws.await(aws.start(AuditSettings.of(site.url("/"), Tier.DEEP).withPages(151)));
            Politeness.assertObeyed(site.hits());
            List<MockSite.Hit> pages = pageHits(site);
            System.out.printf(
                    "pace: %d page requests took %.3f times what the gaps require.%n",
                    pages.size(),
                    Politeness.millisBetween(pages.getFirst(), pages.getLast()) / (250.0 * (pages.size() - 1)));
        }
    }

    private static void free() {
        try (Emulated aws = new Emulated(3, Map.of())) {
            for (int run = 1; run <= 3; run++) {
                try (MockSite site = new MockSite().otherwise(Sites.wide(20, 100))) {
                    long start = System.nanoTime();
                    aws.run(null, "/api/audits", Map.of("url", site.origin()));
                    System.out.printf("free: run %d took %.1f s through the API.%n", run, secondsSince(start));
                }
            }
            System.out.println("free: the three cost\n" + aws.bill().table());
        }
    }

    private static void cold() {
        // The emulated services start cold too, and their first answers would count as the function's time.
        coldStartSeconds();
        for (int run = 0; run < 5; run++)
            System.out.printf(
                    "cold: %.2f s from starting the JVM to the end of its first message.%n", coldStartSeconds());
    }

    private static double coldStartSeconds() {
        try (MockSite site = new MockSite().otherwise(Sites::faulty);
                Emulated aws = new Emulated(1, Map.of("Crawling", "paused"))) {
            aws.audits.start("sample", null, AuditSettings.of(site.url("/"), Tier.FREE));
            aws.emulator.pool("RobotsFunction").invoke(Emulated.event("robots"));
            Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + 2_000);
            long start = System.nanoTime();
            try (Worker worker = aws.emulator
                    .runtime()
                    .start(aws.emulator.pool("PageFunction").function(), LambdaRuntime.Start.COLD)) {
                worker.invoke(Emulated.event("page"));
                double seconds = secondsSince(start);
                assertThat(aws.objectsWritten).hasSize(1);
                return seconds;
            }
        }
    }

    private static List<MockSite.Hit> pageHits(MockSite site) {
        return site.hits().stream().filter(hit -> hit.path().matches("/p\\d+")).toList();
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
