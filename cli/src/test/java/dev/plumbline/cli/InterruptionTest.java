package dev.plumbline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.testing.Sites;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes, stopped by signals. */
class InterruptionTest extends CommandTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void resumeFinishesAnAuditThatWasStoppedOrKilled(boolean killed) throws Exception {
        site.otherwise(Sites.wide(60, 20));
        Process audit = process("audit", site.origin(), "--gap", "0", "--header", "Authorization: swordfish")
                .redirectError(folder.resolve("err").toFile())
                .start();
        while (site.hits().size() < 25 && audit.isAlive()) Thread.sleep(5);
        (killed ? audit.destroyForcibly() : terminate(audit)).waitFor();
        if (!killed) assertThat(folder.resolve("err")).content().contains("plumbline resume");

        assertRefused(run("resume", "last"), "give them again with --header");
        JsonNode report = run("resume", "last", "--header", "Authorization: swordfish", "--format", "json")
                .json();
        assertThat(report.path("pages").findValuesAsText("outcome")).hasSize(61).containsOnly("html");
        assertThat(site.paths().stream().filter(path -> path.matches("/p\\d+"))).hasSizeBetween(60, 63);
    }

    private static Process terminate(Process process) {
        process.destroy();
        return process;
    }
}
