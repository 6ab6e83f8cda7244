package dev.plumbline.cli.audit;

import dev.plumbline.cli.Network;
import dev.plumbline.core.audit.SettingsRules;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Option;

/** What lets the crawler into a private site. None of it is stored, so {@code resume} takes it again. */
public final class TargetAccess {
    @Option(
            names = "--header",
            paramLabel = "H",
            description =
                    "An extra header, such as \"Authorization: Basic …\", for a trusted site alone. It is never stored.")
    private List<String> headerLines = new ArrayList<>();

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description = "Let this name lead to a private address, on any port.")
    private List<String> allowedHosts = new ArrayList<>();

    Map<String, String> headers() {
        Map<String, String> headers = new LinkedHashMap<>();
        for (String line : headerLines) {
            String[] parts = line.split(":", 2);
            headers.put(parts.length == 2 ? parts[0].strip() : "", parts[parts.length - 1].strip());
        }
        SettingsRules.validateHeaders(headers);
        return headers;
    }

    Network network(Url start, boolean startIsLocal) {
        Set<String> open = new HashSet<>(allowedHosts);
        if (startIsLocal) open.add(start.host());
        return new Network(open);
    }
}
