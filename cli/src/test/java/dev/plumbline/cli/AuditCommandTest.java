package dev.plumbline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditCommandTest extends CommandTest {
    @Test
    void auditsListsShowsAndDeletes() throws IOException {
        Run text = audit();
        assertThat(text.out())
                .containsSubsequence(
                        "Score", "Fix first", "/gone", "AI crawlers", "GPTBot: line 5 (Disallow: /)", "plumbline show");
        String id = run("list", "--format", "json").json().at("/0/id").asText();
        assertThat(run("show", id.substring(0, 4), "--format", "csv").out()).startsWith("url,outcome,status");
        assertThat(run("show", id, "--page", "/d").out()).contains("/ → /a → /d", "“Prices”");
        assertThat(run("show", id, "--page", "/d", "--source").out()).startsWith("<!doctype html>");
        run("show", id, "--format", "csv", "--out", folder.resolve("tables"));
        assertThat(folder.resolve("tables").toFile().list()).hasSize(5);
        assertThat(run("delete", id).exitCode()).isZero();
        assertRefused(run("show", id), "There is no audit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            htp:/example.com                        | is not a web address
            169.254.0.7                             | link-local
            ./nowhere                               | There is no folder
            SITE --pages 0                          | must be from 1 to 200000
            SITE --pages many                       | 'many' is not an int
            SITE --formt json                       | did you mean "--format"
            SITE --format docx                      | Unknown format
            SITE --ignore titel-missing             | did you mean "title-missing"
            SITE --threshold content-thin.word=5    | did you mean "content-thin.words"
            SITE --extract price=css:[[             | not a valid CSS selector
            SITE --extract price=regex:(a           | not a valid RE2 pattern
            SITE --expect trainig=block             | did you mean "training"
            SITE --header secret                    | An extra header is malformed
            SITE --baseline pom.xml                 | is not a Plumbline report
            SITE --out pom.xml/report.html          | is not a folder
            93.184.216.34 --gap 0                   | only for a local or verified site
            """)
    void badInputGetsOneSentenceBeforeAnyRequest(String arguments, String words) {
        assertRefused(run((Object[]) ("audit " + arguments.replace("SITE", site.origin())).split(" ", -1)), words);
        assertThat(site.hits()).isEmpty();
    }

    @Test
    void anUnusableDataFolderIsNamed() throws IOException {
        assertRefused(Run.of("audit", site.origin(), "--data", file("plain", "")), "choose another with --data");
    }

    @Test
    void aSiteThatDoesNotAnswerExitsWithThreeAndStillReports() throws IOException {
        site.raw("/robots.txt", (_, _, _) -> false);
        Run run = audit("--format", "json");
        assertThat(run.exitCode() + " " + run.json().path("status").asText()).isEqualTo("3 failed");
        assertThat(run.err()).hasLineCount(1).contains("closed the connection");
    }

    @Test
    void theGateFailsOnlyOnWhatIsNewAndNotIgnored() throws IOException {
        Path baseline = folder.resolve("before.json");
        assertThat(audit("--fail-on", "error", "--out", baseline).exitCode()).isEqualTo(1);
        assertThat(audit("--fail-on", "error", "--ignore", "link-internal-broken,image-broken")
                        .exitCode())
                .isZero();
        Files.writeString(baseline, Files.readString(baseline), StandardCharsets.UTF_16);
        assertThat(audit("--fail-on", "notice", "--baseline", baseline).exitCode())
                .isZero();
        site.on("/d", Reply.status(404));
        assertThat(audit("--fail-on", "error", "--baseline", baseline))
                .matches(run ->
                        run.exitCode() == 1 && run.err().contains("New: link-internal-broken at " + site.url("/d")));
        assertThat(run("diff", baseline, "last").out()).contains("/d status: 200 → 404");
        assertThat(audit("--expect", "training=allow"))
                .matches(run -> run.exitCode() == 1 && run.err().contains("GPTBot should be allowed, but line 5"));
        assertRefused(run("audit", EXAMPLES.resolve("sample-site"), "--baseline", baseline), "another site");
    }

    @Test
    void aSettingsFileHoldsFlagsAndThresholds() throws IOException {
        Path settings = file(
                "plumbline.toml",
                "\uFEFFpages = 1\r\nformat = \"json\"\r\nignore = [\"h1-missing\"]\r\n[thresholds]\r\ncontent-thin.words = 1\r\n[extract]\r\nlink = \"css:a@href\"\r\n");
        JsonNode report = audit("--settings", settings, "--pages", "2").json();
        assertThat(report.path("pages").findValuesAsText("outcome"))
                .filteredOn("html"::equals)
                .hasSize(2);
        assertThat(report.at("/pages/0/extracted/link/0").asText()).isEqualTo("/a");
        assertThat(report.path("issues").findValuesAsText("id")).doesNotContain("h1-missing", "content-thin");
        assertRefused(audit("--settings", file("bad.toml", "pagse = 1")), "did you mean \"pages\"");
    }

    @Test
    void aListOfAddressesIsAuditedAndNoLinkIsFollowed() throws IOException {
        JsonNode report = audit(
                        "--urls",
                        file("urls.csv", "Page,Note\n/b,new\n" + site.url("/d") + ",old\n"),
                        "--format",
                        "json")
                .json();
        assertThat(report.path("pages").findValuesAsText("url"))
                .map(url -> Url.of(url).path())
                .containsExactly("/", "/b", "/d");
    }

    @Test
    void theSampleSiteHasItsPlantedFaults() throws IOException {
        assertThat(serious(run("audit", EXAMPLES.resolve("sample-site"), "--no-external", "--format", "json")))
                .containsExactlyInAnyOrder(
                        "link-internal-broken",
                        "image-broken",
                        "ai-search-bot-blocked",
                        "title-duplicate",
                        "description-missing",
                        "image-alt-missing",
                        "page-orphan");
    }

    @Test
    void aWellMadeMultilingualSiteHasNoErrorOrWarning() throws IOException {
        Run run = run(
                "audit",
                EXAMPLES.resolve("multilingual-site"),
                "--base-url",
                "https://example.com",
                "--no-external",
                "--format",
                "json");
        assertThat(run.json().path("pages")).hasSize(9);
        assertThat(serious(run)).isEmpty();
    }

    @Test
    void aFolderIsServedAsAStaticHostWouldAndNothingBesideIt() throws IOException {
        file("secret.html", "Outside");
        file(
                "my site/index.html",
                "<a href=about>A</a><a href=guide>G</a><a href='/docs/..%2fsecret.html'>S</a><a href=/elsewhere>E</a>");
        for (String name : List.of("about.html", "guide/index.html", "100% #1.html", "404.html", ".cache/a.html"))
            file("my site/" + name, name);
        JsonNode report = run(
                        "audit",
                        folder.resolve("my site"),
                        "--base-url",
                        "https://example.com/docs",
                        "--no-external",
                        "--format",
                        "json")
                .json();
        assertThat(report.path("pages"))
                .extracting(page -> Url.of(page.path("url").asText()).path() + " " + page.path("status"))
                .containsExactlyInAnyOrder(
                        "/docs/ 200",
                        "/docs/about 200",
                        "/docs/guide 301",
                        "/docs/guide/ 200",
                        "/docs/..%2fsecret.html 404",
                        "/docs/100%25%20%231.html 200");
    }

    private static List<String> serious(Run run) throws IOException {
        return run.json()
                .path("issues")
                .valueStream()
                .filter(issue -> !issue.path("severity").asText().equals("notice"))
                .map(issue -> issue.path("id").asText())
                .toList();
    }

    @Test
    void questionsWithNoModelAreUnmeasured() throws IOException {
        audit(
                "--pages",
                "1",
                "--ai-questions",
                file("questions.txt", "\uFEFF# Ours\r\n Who runs tours? \r\n\r\nWho runs tours?\r\n"));
        assertThat(run("ai", "status", "last").out())
                .contains("GPTBot", "Unmeasured: no model answered.", "No model is configured.")
                .containsOnlyOnce("Who runs tours?");
        assertRefused(audit("--ai-questions", file("empty.txt", "\n")), "holds no question");
    }

    @Test
    void withoutChromiumRenderingSaysHowToGetItBeforeAnyRequest() throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "audit",
                site.origin(),
                "--render",
                "--data",
                folder.toString());
        command.environment().clear();
        Process audit = command.start();
        assertThat(audit.getErrorStream())
                .asString(UTF_8)
                .contains("apt install chromium")
                .hasLineCount(1);
        assertThat(audit.waitFor()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(site.connections()).isZero();
    }
}
