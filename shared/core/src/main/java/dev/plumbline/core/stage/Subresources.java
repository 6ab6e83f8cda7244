package dev.plumbline.core.stage;

import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.url.Url;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Loads what a page asks for, under the address guard, robots.txt and the lease. */
public interface Subresources {

    /**
     * One GET that the browser wants.
     *
     * @param shared whether the answer may serve the audit's other pages
     * @param wanted false once the page has ended, which ends any wait for a turn
     */
    record Wish(Url url, Map<String, String> headers, boolean shared, BooleanSupplier wanted) {}

    /** Follows redirects. Empty when our own rules withhold the request, which is no fault of the page. */
    Optional<Exchange> load(Wish wish);
}
