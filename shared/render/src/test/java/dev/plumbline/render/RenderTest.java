package dev.plumbline.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.Rendering;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Politeness;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.testing.TestAudit;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RenderTest {
    @AutoClose
    private static final ChromiumRenderer browser = Rendered.browser(Duration.ofSeconds(6));

    @AutoClose
    private final MockSite site = new MockSite();

    @Test
    void aReactAppHasEveryRouteAuditedAndItsBundleDownloadedOnce() throws Exception {
        Path built = buildApp();
        Reply shell = Reply.html(Files.readString(built.resolve("index.html")));
        site.otherwise(hit -> hit.path().startsWith("/api/")
                        ? Reply.text(ScriptedSite.prose(150, hit.path().hashCode()))
                        : shell)
                .on("/robots.txt", Reply.status(404));
        String bundle = "/assets/" + built.resolve("assets").toFile().list()[0];
        site.on(bundle, Reply.of("text/javascript", Files.readAllBytes(built.resolve(bundle.substring(1)))));

        TestAudit audit = Rendered.audit(Rendered.settings(site), browser);

        Report report = audit.report();
        assertThat(report.pages())
                .extracting(PageRow::title)
                .containsExactly("Harbour tours", "All tours", "Contact us", "To the lighthouse", "To the seals");
        assertThat(site.paths()).containsOnlyOnce(bundle);
        assertThat(Rendered.flagged(report, "js-content-only-rendered")).hasSize(5);
        assertThat(report.issues())
                .extracting(Issue::id)
                .doesNotContain("js-errors", "js-app-shell", "title-duplicate", "h1-missing");
        assertThat(site.hits())
                .allMatch(hit -> hit.headers()
                        .get("user-agent")
                        .matches(".*Chrome/" + browser.chromeVersion() + "\\..*PlumblineBot.*"));
        Rendering home = report.stages().rendered().getFirst();
        assertThat(audit.audits().evidence(TestAudit.KEY, home.raw().contentHash()))
                .hasValue(shell.body());
        assertThat(audit.audits()
                        .evidence(TestAudit.KEY, home.after().contentHash())
                        .orElseThrow())
                .asString(UTF_8)
                .contains("<h1>Harbour tours</h1>");
        assertThat(report.stages().screenshots().get(home.screenshot())).startsWith("/9j/");
    }

    @Test
    void whatThePageDoesInTheBrowserIsFound() throws IOException {
        ByteArrayOutputStream photo = new ByteArrayOutputStream();
        var noise = new java.awt.image.BufferedImage(1600, 900, java.awt.image.BufferedImage.TYPE_BYTE_GRAY);
        new Random(1)
                .nextBytes(((java.awt.image.DataBufferByte) noise.getRaster().getDataBuffer()).getData());
        javax.imageio.ImageIO.write(noise, "png", photo);
        site.on("/", Reply.linksTo("/moves", "/pushes", "/throws", "/starved", "/hero", "/latin"))
                .on("/robots.txt", Reply.text("User-agent: *\nDisallow: /closed"))
                .on("/moves", script("location.replace('/target')"))
                .on("/pushes", script("history.pushState({}, '', '/other'); location.hash = 'x'"))
                .on("/throws", script("fetch('/missing'); null.x"))
                .on("/starved", Reply.page("Starved", "<script src=/closed.js></script><script>fromClosed()</script>"))
                .on(
                        "/hero",
                        Reply.page(
                                "Hero",
                                "<img src=/photo.png srcset='/photo.png 1600w' sizes=300px loading=lazy width=300>"))
                .on(
                        "/latin",
                        Reply.of(
                                "text/html",
                                "<meta charset=latin1><title>Café</title>".getBytes(StandardCharsets.ISO_8859_1)))
                .on("/photo.png", Reply.of("image/png", photo.toByteArray()))
                .on("/target", Reply.page("Target", "Here"));

        Report report = Rendered.audit(Rendered.settings(site), browser).report();

        assertThat(Rendered.flagged(report, "redirect-javascript")).containsExactly("/moves");
        assertThat(Rendered.flagged(report, "js-errors")).containsExactly("/throws");
        assertThat(Json.write(report.issues()))
                .contains("/missing answers 404", "Uncaught TypeError", "1600 pixels wide where 525");
        assertThat(Rendered.flagged(report, "image-hero-lazy")).containsExactly("/hero");
        assertThat(report.pages()).extracting(PageRow::title).contains("Target", "Café");
        assertThat(site.paths()).doesNotContain("/closed.js");
    }

    @Test
    void aPageThatLoopsOrCrashesCostsItsOwnRenderingAlone() {
        site.on("/", Reply.linksTo("/loops", "/crashes", "/fine"))
                .on("/loops", script("for (;;) {}"))
                .on("/crashes", script("const all = []; for (;;) all.push(new Array(2e7).fill(0.5))"))
                .on("/fine", script("document.title = 'Ran'"));

        Report report = Rendered.audit(Rendered.settings(site).with(Conduct.STANDARD.withPace(0, 1)), browser)
                .report();

        assertThat(report.stages().rendered())
                .extracting(page -> page.problem() == null)
                .containsExactly(true, false, false, true);
        assertThat(report.pages()).extracting(PageRow::title).containsExactly("Links", "Script", "Script", "Ran");
        assertThat(Rendered.flagged(report, "h1-missing")).contains("/loops", "/crashes");
        assertThat(report.notChecked())
                .anyMatch(one -> one.id().equals("js-errors") && one.reason().contains("/loops and 1 more"));
    }

    @Test
    void ourPacingHoldsForTheBrowserAndIsLeftOutOfTheLabFigures() {
        site.on(
                "/",
                Reply.page(
                        "Paced",
                        IntStream.range(0, 10)
                                        .mapToObj(n -> "<script src=/s" + n + ".js></script>")
                                        .collect(joining()) + "<h1>Painted last</h1>"));
        IntStream.range(0, 10).forEach(n -> site.on("/s" + n + ".js", Reply.of("text/javascript", "")));

        Rendering page = Rendered.audit(Rendered.settings(site).with(Conduct.STANDARD), browser)
                .report()
                .stages()
                .rendered()
                .getFirst();

        Politeness.assertObeyed(site.hits());
        assertThat(site.paths()).containsOnlyOnce("/s0.js", "/s9.js");
        // The gaps alone come to 2,250 ms.
        assertThat(page.vitals().lcpMillis()).isLessThan(2_250);
    }

    @Test
    void closingLeavesNoProcess() {
        Set<ProcessHandle> before = ProcessHandle.current().descendants().collect(toSet());
        List<ProcessHandle> started;
        try (ChromiumRenderer own = Rendered.browser(Duration.ofSeconds(6))) {
            assertThat(own.chromeVersion()).isPositive();
            started = ProcessHandle.current()
                    .descendants()
                    .filter(process -> !before.contains(process))
                    .toList();
        }
        // One that has ended and waits to be reaped has no command.
        assertThat(started)
                .isNotEmpty()
                .allMatch(process -> process.info().command().isEmpty()
                        || process.onExit()
                                .completeOnTimeout(process, 3, TimeUnit.SECONDS)
                                .join()
                                .info()
                                .command()
                                .isEmpty());
    }

    private static Reply script(String code) {
        return Reply.page("Script", "<p>Hello</p><script>" + code + "</script>");
    }

    private static Path buildApp() throws IOException, InterruptedException {
        Path app = Files.createDirectories(Path.of("target", "spa"));
        for (File source : new File("src/test/spa").listFiles(File::isFile))
            Files.copy(source.toPath(), app.resolve(source.getName()), StandardCopyOption.REPLACE_EXISTING);
        Process build = new ProcessBuilder("sh", "-c", "[ -d node_modules ] || npm ci && npm run build")
                .directory(app.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(build.getInputStream().readAllBytes(), UTF_8);
        assertThat(build.waitFor())
                .as("Building the test app needs Node.js 20.19 or later: %s", log)
                .isZero();
        return app.resolve("dist");
    }
}
