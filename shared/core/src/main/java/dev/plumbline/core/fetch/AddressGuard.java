package dev.plumbline.core.fetch;

import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.core.url.Url;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides where a socket may go: public addresses on ports 80 and 443, and the hosts that were opened by name. */
public final class AddressGuard {
    private final Set<String> openHosts;
    private final Resolver resolver;

    public interface Resolver {
        InetAddress[] resolve(String host) throws UnknownHostException;
    }

    /** It is an UnknownHostException so that it can leave HttpClient's resolver. */
    static final class Refused extends UnknownHostException {
        private static final long serialVersionUID = 1L;

        Refused(String sentence) {
            super(sentence);
        }
    }

    public AddressGuard(Set<String> openHosts) {
        this(openHosts, InetAddress::getAllByName);
    }

    public AddressGuard(Set<String> openHosts, Resolver resolver) {
        this.openHosts =
                openHosts.stream().map(host -> TypedAddress.parse(host).host()).collect(Collectors.toUnmodifiableSet());
        this.resolver = resolver;
    }

    /** Why the address is refused, as far as its text shows. It makes no look-up. */
    public Optional<String> objection(Url url) {
        if (url.hasCredentials()) return Optional.of("An address with a user name or password is never requested.");
        Optional<String> toHost = Addresses.reachOfLiteral(url).flatMap(reach -> objection(url.host(), reach));
        if (toHost.isPresent() || openHosts.contains(url.host()) || url.port() == 80 || url.port() == 443)
            return toHost;
        return Optional.of(
                "Port " + url.port() + " of " + url.host() + " is refused: only ports 80 and 443 are requested.");
    }

    /** As {@link #objection}, and also for a name that leads to a refused address. An unknown name is not refused. */
    public Optional<String> objectionAfterLookUp(Url url) {
        return objection(url).or(() -> {
            try {
                resolve(url.host());
                return Optional.empty();
            } catch (Refused refused) {
                return Optional.ofNullable(refused.getMessage());
            } catch (UnknownHostException unknown) {
                return Optional.empty();
            }
        });
    }

    /** Whether the host was opened and really is on this machine or its private network. */
    public boolean isLocal(Url url) {
        try {
            return openHosts.contains(url.host())
                    && Arrays.stream(resolve(url.host()))
                            .allMatch(address -> Addresses.reachOf(address) == Addresses.Reach.LOCAL);
        } catch (UnknownHostException notReachable) {
            return false;
        }
    }

    /** The only addresses that may be connected to. One bad address refuses the host, whatever their order. */
    InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = resolver.resolve(host);
        for (InetAddress address : addresses) {
            Optional<String> objection = objection(host, Addresses.reachOf(address));
            if (objection.isPresent()) throw new Refused(objection.get());
        }
        return addresses;
    }

    private Optional<String> objection(String host, Addresses.Reach reach) {
        return switch (reach) {
            case PUBLIC -> Optional.empty();
            case LOCAL ->
                openHosts.contains(host)
                        ? Optional.empty()
                        : Optional.of(
                                host + " is refused because it is a private or loopback address, not a public one.");
            case NEVER -> Optional.of(host + " is refused because it is a link-local or reserved address.");
        };
    }
}
