package dev.plumbline.cli.access;

import dev.plumbline.core.access.AccessOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Which bots and paths to judge. */
final class BotOptions {
    @Option(
            names = "--bots",
            paramLabel = "A,B",
            split = ",",
            description = "Only these bots, in any letter case. Default: all.")
    List<String> bots = new ArrayList<>();

    @Option(
            names = "--path",
            paramLabel = "P",
            description = "Also judge this path, up to 20. Paths are matched, never fetched.")
    List<String> paths = new ArrayList<>();

    AccessOptions options(boolean raw) {
        return AccessOptions.of(bots, paths, raw);
    }
}
