package dev.plumbline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.core.testing.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the README and the manual to the product. */
class ManualTest extends CommandTest {
    private static final Path ROOT = EXAMPLES.getParent();

    @Test
    void theReadmesExamplesRun() throws IOException {
        site.on("/robots.txt", Reply.status(404)).on("/", Reply.page("Home", "Hello"));
        assertThat(commandsIn(ROOT.resolve("README.md"))).hasSizeGreaterThan(3).allSatisfy(command -> {
            Object[] words = Stream.of(command)
                    .map(word -> word.startsWith("examples/")
                            ? ROOT.resolve(word)
                            : word.equals("example.com")
                                    ? site.origin()
                                    : word.equals("report.html") ? folder.resolve(word) : word)
                    .toArray();
            Run run = command[0].equals("robots") ? Run.of(words) : run(words);
            assertThat(run.exitCode()).as(run.err()).isZero();
        });
        assertThat(folder.resolve("report.html")).content(UTF_8).contains("Fix first");
    }

    @Test
    void everyCommandInTheManualParsesAndEveryLinkLeadsToAFile() throws IOException {
        try (Stream<Path> pages = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            pages.filter(file -> file.toString().endsWith(".md")), Stream.of(ROOT.resolve("README.md")))
                    .toList()) {
                assertThat(commandsIn(page))
                        .allMatch(command -> Main.commandLine(Set.of(command[0]))
                                .parseArgs(command)
                                .hasSubcommand());
                assertThat(Pattern.compile("(?<!\\\\)]\\(([^)#:]+)[)#]")
                                .matcher(Files.readString(page))
                                .results()
                                .map(link -> link.group(1)))
                        .allSatisfy(link -> assertThat(
                                        link.startsWith("/") ? ROOT.resolve("." + link) : page.resolveSibling(link))
                                .exists());
            }
        }
    }

    @Test
    void thePageOfChecksIsCurrent() {
        assertThat(ROOT.resolve("docs/checks.md"))
                .content(UTF_8)
                .isEqualTo(Run.of("checks", "--format", "md").out());
        assertThat(ROOT.resolve("README.md"))
                .content(UTF_8)
                .contains(Catalogue.ids().size() + " checks");
    }

    private static List<String[]> commandsIn(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("(\\./)?plumbline .*"))
                .map(line -> line.split(" ", 2)[1].split(" ", -1))
                .toList();
    }
}
