package dev.plumbline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.testing.StoredAudits;
import dev.plumbline.embedded.EmbeddedStore;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each archive holds a data folder as a release wrote it, and what that release printed from it. */
class StoredAuditsTest extends CommandTest {
    @ParameterizedTest
    @ValueSource(strings = "format-1.zip")
    void opensWhole(String archive) throws IOException {
        StoredAudits.unpack(getClass(), archive, folder);

        StoredAudits.assertKeeps(run("show", "last", "--format", "json").json(), folder.resolve("report.json"));
        assertThat(folder.resolve("links.csv"))
                .content(UTF_8)
                .isEqualTo(run("show", "last", "--table", "links").out());
        assertThat(run("show", "last", "--format", "html").out()).contains("Fix first");
        try (Workspace workspace = new Workspace(EmbeddedStore.open(folder.resolve("data")))) {
            StoredAudits.assertWhole(workspace.audits(), workspace.find("last").key());
        }
    }
}
