package dev.plumbline.core.fetch;

import dev.plumbline.core.url.Url;
import java.util.Map;
import java.util.function.ToIntBiFunction;

/**
 * One request.
 *
 * @param timeoutMillis for connecting, sending and reading together, not counting the wait for our turn
 * @param bodyCap from the status and headers, how many decoded bytes of the body to read
 */
public record Request(
        Method method,
        Url url,
        Map<String, String> headers,
        long timeoutMillis,
        ToIntBiFunction<Integer, Headers> bodyCap) {
    public enum Method {
        GET,
        HEAD
    }

    /** The headers may hold a password. */
    @Override
    public String toString() {
        return method + " " + url;
    }
}
