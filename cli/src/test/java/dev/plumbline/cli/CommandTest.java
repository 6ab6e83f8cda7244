package dev.plumbline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Sites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;

/** A data folder and a site for tests of the command line. */
public abstract class CommandTest {
    protected static final Path EXAMPLES = Path.of(System.getProperty("plumbline.root"), "examples");

    @TempDir
    protected Path folder;

    @AutoClose
    protected final MockSite site = new MockSite().otherwise(Sites::faulty);

    protected Run run(Object... args) {
        return Run.of(Stream.concat(Stream.of(args), Stream.of("--data", folder.resolve("data")))
                .toArray());
    }

    protected Run audit(Object... args) {
        return run(Stream.concat(Stream.of("audit", site.origin(), "--gap", "0", "--no-external"), Stream.of(args))
                .toArray());
    }

    /** The command in a JVM of its own. */
    protected ProcessBuilder process(String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        command.addAll(List.of("--data", folder.resolve("data").toString()));
        return new ProcessBuilder(command);
    }

    protected Path file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }

    protected static void assertRefused(Run run, String words) {
        assertThat(run.err()).contains(words).hasLineCount(1);
        assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    }
}
