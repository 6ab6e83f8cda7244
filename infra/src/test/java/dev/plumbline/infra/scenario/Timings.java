package dev.plumbline.infra.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Politeness;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.testing.Sites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scenarios that time the command line as a user runs it. */
final class Timings {
    static final Map<String, Runnable> SCENARIOS = Map.of(
            "start",
            Timings::start,
            "scale",
            Timings::scale,
            "largest",
            Timings::largest,
            "report",
            Timings::report,
            "access",
            Timings::access,
            "render",
            Timings::render,
            "serve",
            ServeTimings::run);

    private Timings() {}

    private static void start() {
        try (Launcher launcher = new Launcher();
                MockSite site = new MockSite().otherwise(Sites.wide(20, 0))) {
            System.out.println("start: --version " + launcher.median("--version"));
            System.out.println(
                    "start: five pages " + launcher.median("audit", site.origin(), "--pages", 5, "--gap", 0));
        }
    }

    private static void scale() {
        for (int pages : new int[] {10_000, 100_000}) audit("wide", pages, "", Timings::tree);
        for (int pages : new int[] {500, 5_000}) audit("chain", pages, "", (page, _) -> IntStream.of(page + 1));
    }

    private static void largest() {
        audit("wide, in a 1 GB heap", 200_000, "-Xmx1g", Timings::tree);
    }

    /** Ten links of navigation and ten to pages further on. */
    private static IntStream tree(int page, int pages) {
        return IntStream.concat(IntStream.range(0, 10), IntStream.rangeClosed(10 * page + 1, 10 * page + 10));
    }

    private static void audit(
            String shape, int pages, String javaOptions, BiFunction<Integer, Integer, IntStream> links) {
        try (Launcher launcher = new Launcher();
                MockSite site = site(pages, links)) {
            Launcher.Took took = launcher.run(javaOptions, "audit", site.url("/p0"), "--pages", pages, "--gap", 0);
            assertThat(launcher.output()).contains(String.format(Locale.ROOT, "%,d pages", pages));
            System.out.printf("%,d pages, %s: %s, %.1f MB stored%n", pages, shape, took, launcher.storedBytes() / 1e6);
        }
    }

    private static MockSite site(int pages, BiFunction<Integer, Integer, IntStream> links) {
        return new MockSite().otherwise(hit -> {
            if (!hit.path().matches("/p\\d+")) return Reply.status(404);
            int page = Integer.parseInt(hit.path().substring(2));
            return Reply.page(
                    "Page " + page,
                    "<h1>Page " + page + "</h1>" + ScriptedSite.prose(300, page)
                            + ScriptedSite.links(links.apply(page, pages)
                                    .filter(to -> to < pages)
                                    .mapToObj(to -> "/p" + to)
                                    .toArray(String[]::new)));
        });
    }

    /** 10,000 pages with a million links. The finalizer's time is from the end of the crawl to the end of the command. */
    private static void report() {
        try (Launcher launcher = new Launcher();
                MockSite site = site(
                        10_000,
                        (page, pages) -> IntStream.rangeClosed(1, 100).map(link -> (page * 100 + link) % pages))) {
            Launcher.Took took = launcher.run("-Xmx1g", "audit", site.url("/p0"), "--pages", 10_000, "--gap", 0);
            System.out.printf(
                    "report: the audit %s, of which the finalizer %.1f s%n",
                    took, (System.nanoTime() - site.hits().getLast().startNanos()) / 1e9);
            for (String format : List.of("text", "json", "html", "csv", "md", "pdf", "sarif", "junit", "xlsx"))
                System.out.println("report: " + format + " " + launcher.run("", "show", "last", "--format", format));
            System.out.println("report: the links table " + launcher.run("", "show", "last", "--table", "links"));
            System.out.println("report: one page " + launcher.run("", "show", "last", "--page", "/p7"));
            System.out.println("report: diff " + launcher.run("", "diff", "last", "last"));
        }
    }

    private static void access() {
        List<MockSite> sites = IntStream.range(0, 1_000)
                .mapToObj(_ -> new MockSite()
                        .otherwise(_ ->
                                Reply.text("User-agent: GPTBot\nDisallow: /").after(100)))
                .toList();
        try (Launcher launcher = new Launcher()) {
            System.out.println("access: 1,000 origins "
                    + launcher.run(
                            "",
                            "access",
                            "--allow-host",
                            "127.0.0.1",
                            "--format",
                            "jsonl",
                            "--input",
                            launcher.write("origins.txt", sites.stream().map(MockSite::origin))));
            assertThat(launcher.output().lines()).hasSize(1_000).allMatch(row -> row.contains("\"audited\":true"));

            // An empty hosts file stands in for DNS, so the other names are unknown and nothing leaves the machine.
            Stream<String> unknown = IntStream.range(0, 99_000).mapToObj(n -> "site-" + n + ".example.com");
            Path many = launcher.write("many.txt", Stream.concat(sites.stream().map(MockSite::origin), unknown));
            String options = "-Xmx256m -Djdk.net.hosts.file=" + launcher.write("hosts", Stream.of());
            System.out.println("access: 100,000 entries in a 256 MB heap "
                    + launcher.run(options, "access", "--allow-host", "127.0.0.1", "--format", "csv", "--input", many));
            assertThat(launcher.output().lines()).hasSize(100_001);
            sites.forEach(MockSite::close);

            // Every rule applies to every bot, and matches each long path up to its last character.
            Stream<String> rules = IntStream.range(0, 9_500)
                    .mapToObj(n -> "Disallow: /" + "*a".repeat(12) + "*" + "a".repeat(n % 20) + "b" + n);
            Path wildcards = launcher.write("robots.txt", Stream.concat(Stream.of("User-agent: *"), rules));
            Stream<String> paths = IntStream.range(0, 20).mapToObj(n -> "/" + "a".repeat(2_000 - n));
            System.out.println("access: 500 KiB of wildcards, 21 paths "
                    + launcher.run(
                            "",
                            Stream.concat(Stream.of("robots", "test", wildcards), paths)
                                    .toArray()));
        }
    }

    private static void render() {
        try (Launcher launcher = new Launcher();
                MockSite site = site(200, (page, _) -> IntStream.of(page + 1))) {
            Process audit = Launcher.unchecked(launcher.command("", "audit", site.url("/p0"), "--gap", 0, "--render")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)::start);
            Set<ProcessHandle> seen = new HashSet<>();
            for (int page : new int[] {20, 65, 110, 155, 199}) {
                while (audit.isAlive() && !site.paths().contains("/p" + page))
                    Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + 20);
                seen.addAll(audit.descendants().toList());
                System.out.printf(
                        "render: at page %d, %d MB in the JVM and %d MB in the driver and the browser%n",
                        page, megabytes(Stream.of(audit.toHandle())), megabytes(audit.descendants()));
            }
            assertThat(audit.onExit().join().exitValue()).isZero();
            List<MockSite.Hit> pages = site.hits().stream()
                    .filter(hit -> hit.path().matches("/p\\d+"))
                    .toList();
            System.out.printf(
                    "render: %.0f ms a page; %d processes left%n",
                    Politeness.millisBetween(pages.get(1), pages.getLast()) / 198.0,
                    seen.stream()
                            .filter(process -> process.info().command().isPresent())
                            .count());
        }
    }

    /** By proportional set size, since Chromium's processes share most of their pages. */
    private static long megabytes(Stream<ProcessHandle> processes) {
        return processes
                        .mapToLong(process -> {
                            try {
                                return Files.readAllLines(Path.of("/proc/" + process.pid() + "/smaps_rollup")).stream()
                                        .filter(line -> line.startsWith("Pss:"))
                                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                                        .sum();
                            } catch (IOException ended) {
                                return 0;
                            }
                        })
                        .sum()
                / 1024;
    }
}
