package dev.plumbline.service.host;

import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.lease.HostOrders;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.http.Problem;

/** Reads an address that someone gave, and refuses at once what the crawler would refuse later. */
public final class Targets {
    private final AddressGuard guard;
    private final HostOrders orders;

    public Targets(AddressGuard guard, HostOrders orders) {
        this.guard = guard;
        this.orders = orders;
    }

    /** Judges the text alone, and so makes no request. */
    public Url parse(String typed) {
        Url url = TypedAddress.parse(typed);
        guard.objection(url).ifPresent(Targets::refuse);
        return url;
    }

    /** Also looks the name up, and asks whether its operator has shut us out. */
    public void requireOpen(Url url) {
        if (orders.of(url.siteKey()).blocked()) {
            throw Problem.Kind.REFUSED_ADDRESS.because("We have been asked not to request " + url.host()
                    + ". Its operator can lift that on the crawler page, /bot.");
        }
        guard.objectionAfterLookUp(url).ifPresent(Targets::refuse);
    }

    private static void refuse(String objection) {
        throw Problem.Kind.REFUSED_ADDRESS.because(
                objection + " Give a public address, or audit this one from the command line.");
    }
}
