package dev.plumbline.cli;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.fetch.Addresses;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.core.url.Url;
import java.util.Map;
import java.util.Set;

/** How this installation reaches sites. */
public final class Network implements AutoCloseable {
    private final AddressGuard guard;
    private final HttpFetcher http;

    /** Only these hosts may have a loopback or private address. */
    public Network(Set<String> openHosts) {
        guard = new AddressGuard(openHosts);
        http = new HttpFetcher(guard);
    }

    /** As {@link TypedAddress}, except that a development server typed without a scheme speaks plain HTTP. */
    public static Url typed(String text) {
        Url url = TypedAddress.parse(text);
        return isLocalLiteral(url) && !TypedAddress.hasScheme(text) && !text.contains(":443")
                ? TypedAddress.parse("http://" + text.strip())
                : url;
    }

    public static boolean isLocalLiteral(Url url) {
        return Addresses.reachOfLiteral(url)
                .filter(reach -> reach == Addresses.Reach.LOCAL)
                .isPresent();
    }

    public static Identity identity(Map<String, String> extraHeaders) {
        return new Identity(
                requireNonNullElse(System.getenv("PLUMBLINE_BOT_PAGE"), Identity.DEFAULT.botPage()), _ -> extraHeaders);
    }

    public static PoliteFetcher polite(Fetcher fetcher, Workspace workspace) {
        return new PoliteFetcher(
                fetcher, new Leases(workspace.backend().table(), Time.SYSTEM, LeaseTiming.ONE_MACHINE));
    }

    public AddressGuard guard() {
        return guard;
    }

    public Fetcher fetcher() {
        return http;
    }

    @Override
    public void close() {
        http.close();
    }
}
