package dev.plumbline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class AccessCommandTest extends CommandTest {
    @Test
    void streamsARowForEachEntryInTwoRequests() {
        Run run = run(
                "access",
                "not a domain",
                site.origin() + "/page",
                site.origin().toUpperCase(Locale.ROOT),
                "--format",
                "jsonl",
                "--bots",
                "gptbot",
                "--path",
                "staff");
        assertThat(run.out().lines())
                .satisfiesExactly(
                        row -> assertThat(row).contains("INVALID_INPUT"),
                        row -> assertThat(row).contains("\"line\":5", "\"/staff\""));
        assertThat(site.paths()).containsExactly("/robots.txt", "/llms.txt");
    }

    @Test
    void everyFormatShowsTheDecidingLineAndTheCaveat() {
        for (String format : List.of("table", "jsonl", "csv"))
            assertThat(run("access", site.origin(), "--format", format).out())
                    .contains("Disallow: /", "This is what robots.txt asks for.");
        run("access", site.origin(), "--out", folder.resolve("access.xlsx"));
        assertThat(run(
                                "access",
                                "--input",
                                folder.resolve("access.xlsx"),
                                "--column",
                                "input",
                                "--allow-host",
                                "127.0.0.1")
                        .out())
                .contains("line 5 (Disallow: /)");
    }

    @Test
    void aListCannotOpenALocalAddress() throws IOException {
        assertThat(run("access", "--input", file("list.txt", site.origin())).out())
                .contains("REFUSED_ADDRESS");
        assertThat(site.connections()).isZero();
    }

    @Test
    void expectNamesTheBotAndTheLine() {
        assertThat(run("access", site.origin(), "--expect", "search=allow,GPTBot=block")
                        .exitCode())
                .isZero();
        assertThat(run("access", site.origin(), "--expect", "training=allow"))
                .matches(run -> run.exitCode() == 1 && run.err().contains("GPTBot should be allowed, but line 5"));
        assertRefused(run("access", site.origin(), "--bots", "GTPBot"), "did you mean \"GPTBot\"");
        assertRefused(run("access", site.origin(), "--bots", "GPTBot", "--expect", "search=allow"), "leaves out");
    }

    @Test
    void fixShowsADiffAndWritesOnlyWhenAsked() throws IOException {
        String original = "# Ours\r\nUser-agent: *\r\nDisallow: /admin/\r\n";
        Path file = file("robots.txt", original);
        assertThat(Run.of("robots", "fix", file, "--policy", "training=block").out())
                .contains("+User-agent: GPTBot");
        assertRefused(Run.of("robots", "fix", file, "--policy", "training=block", "--out", file), "add --write");
        assertThat(Files.readString(file)).isEqualTo(original);
        Run.of("robots", "fix", file, "--policy", "training=block", "--write");
        assertThat(Files.readString(file)).startsWith(original).endsWith("Disallow: /\r\n");
        assertThat(Run.of("robots", "fix", file, "--policy", "training=block").err())
                .contains("already");
    }

    @Test
    void aDraftIsTriedOnPathsAndOnAnAuditsPages() throws IOException {
        Path draft = file("draft.txt", "User-agent: *\nDisallow: /a\n");
        assertThat(run("robots", "test", draft, "/about", "--bots", "Googlebot").out())
                .contains("/about blocked: line 2 (Disallow: /a)");
        audit();
        assertThat(run("robots", "test", draft, "--audit", "last", "--bots", "Googlebot")
                        .out())
                .contains("1 of 8 pages would become blocked for Googlebot", "would become allowed", "/staff");
    }
}
