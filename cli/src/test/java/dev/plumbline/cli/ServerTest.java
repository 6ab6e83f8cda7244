package dev.plumbline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.cli.site.RunningWebsite;
import dev.plumbline.core.testing.Reply;
import java.io.IOException;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** plumbline serve, and the commands that use it with --server. */
class ServerTest extends CommandTest {
    @Test
    void theSameCommandsWorkOnADeployment() throws IOException {
        String key = run("admin", "key", "ana@example.com").json().path("key").asText();
        DataOption data = CommandLine.populateCommand(
                new DataOption(), "--data", folder.resolve("data").toString());
        try (Workspace workspace = data.open();
                RunningWebsite website = new RunningWebsite(workspace, 0, Set.of("127.0.0.1"), _ -> null)) {
            Function<String, Run> remote = command -> Run.of(
                    (Object[]) (command.replace("SITE", site.origin()) + " --server " + website.url() + " --key " + key)
                            .split(" ", -1));
            assertRefused(remote.apply("audit SITE --gap 50"), "Verify that");
            site.on(
                    "/.well-known/plumbline-verification.txt",
                    Reply.text(remote.apply("verify SITE").out()));
            assertThat(remote.apply("verify SITE").exitCode()).isZero();

            assertThat(remote.apply("audit SITE --gap 50 --fail-on error --format json"))
                    .matches(run -> run.exitCode() == 1 && run.out().contains("page-orphan"));
            assertThat(remote.apply("list").out()).contains("done", site.origin());
            assertThat(remote.apply("show last --table links").out()).contains("Prices");
            assertThat(remote.apply("show last --page /d").out()).contains("“Prices”");
            assertThat(remote.apply("diff last last").out()).contains("0 new");
            assertThat(remote.apply("access SITE").out())
                    .isEqualTo(run("access", site.origin()).out());
            assertThat(remote.apply("delete last").exitCode()).isZero();
            assertRefused(remote.apply("admin account ana@example.com"), "admin key");

            assertThat(run("admin", "suspend", "ana@example.com")
                            .json()
                            .path("suspended")
                            .asBoolean())
                    .isTrue();
            assertRefused(remote.apply("list"), "suspended");
        }
    }

    @Test
    void verifyIssuesATokenAndThenFindsIt() {
        Run first = run("verify", site.origin());
        assertThat(first.exitCode()).isEqualTo(1);
        site.on("/.well-known/plumbline-verification.txt", Reply.text(first.out()));
        assertThat(run("verify", site.origin()).out()).contains("is verified");
    }
}
