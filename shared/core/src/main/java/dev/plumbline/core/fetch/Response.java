package dev.plumbline.core.fetch;

import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a server answered, without the body.
 *
 * @param firstByteMillis from writing the request to the end of the headers, so without any wait of ours
 * @param wireBytes of the body as transferred, as far as it was read
 * @param bodyBytes of the body after decoding, as far as it was read
 * @param truncated whether the body went on past what was read
 */
public record Response(
        int status,
        Headers headers,
        int firstByteMillis,
        int totalMillis,
        long wireBytes,
        int bodyBytes,
        boolean truncated,
        @Nullable Tls tls) {

    /** The negotiated protocol, such as {@code TLSv1.3}, and the validity of the server's certificate. */
    public record Tls(String protocol, Instant notBefore, Instant notAfter) {}

    public boolean isSuccess() {
        return status >= 200 && status < 300;
    }

    public boolean isRedirect() {
        return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
    }

    /** The server asks us to slow down, which says nothing about the page. */
    public boolean isThrottled() {
        return status == 429 || status == 430 || (status == 503 && headers.has("retry-after"));
    }

    /** Where a redirect leads; empty if this is none, or its Location is missing or unusable. */
    public Optional<Url> location(Url requested) {
        String location = headers.first("location");
        if (!isRedirect() || location == null || location.isBlank()) return Optional.empty();
        return requested.resolve(location).map(Url::withoutFragment);
    }
}
