package dev.plumbline.cli;

import dev.plumbline.cli.remote.ApiClient;
import dev.plumbline.cli.remote.RemoteLibrary;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command works: on this machine, or on a deployment. */
public final class PlaceOptions extends DataOption {
    @Option(names = "--server", paramLabel = "URL", description = "Use this deployment in place of this machine.")
    private @Nullable String server;

    @Option(
            names = {"--key", "--api-key"},
            paramLabel = "KEY",
            description = "The deployment's API key. Default: $PLUMBLINE_API_KEY.")
    private @Nullable String key;

    /** Empty without {@code --server}. */
    public Optional<ApiClient> api() {
        return api("PLUMBLINE_API_KEY");
    }

    public Optional<ApiClient> api(String keyVariable) {
        return Optional.ofNullable(server)
                .map(typed -> ApiClient.overHttp(Network.typed(typed), key != null ? key : System.getenv(keyVariable)));
    }

    public Library library() {
        return api().<Library>map(RemoteLibrary::new).orElseGet(this::open);
    }

    @Override
    public String asArguments() {
        return server == null
                ? super.asArguments()
                : " --server " + Network.typed(server).origin();
    }
}
