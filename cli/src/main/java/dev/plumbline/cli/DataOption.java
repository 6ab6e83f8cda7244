package dev.plumbline.cli;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.embedded.EmbeddedStore;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where audits are kept on this machine. */
public class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where audits are kept. Default: $PLUMBLINE_DATA, else ~/.plumbline.")
    private @Nullable Path chosen;

    public Path folder() {
        if (chosen != null) return chosen;
        String stated = System.getenv("PLUMBLINE_DATA");
        if (stated != null && !stated.isEmpty()) return Path.of(stated);
        return Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")), ".plumbline");
    }

    public Workspace open() {
        return new Workspace(EmbeddedStore.open(folder()));
    }

    /** What a command that we suggest needs, to find the same audits. */
    public String asArguments() {
        if (chosen == null) return "";
        String path = chosen.toString();
        return " --data " + (path.matches("[\\w./][\\w./-]*") ? path : "'" + path.replace("'", "'\\''") + "'");
    }
}
