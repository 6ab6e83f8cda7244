package dev.plumbline.core.fetch;

/**
 * Why a request got no usable answer.
 *
 * @param message one plain sentence
 */
public record Failure(Kind kind, String message) {
    public enum Kind {
        /** The name does not exist. */
        UNKNOWN_HOST,
        /** The look-up itself failed, which may be our network's fault. */
        DNS_ERROR,
        /** Our address guard refused it; nothing was sent. */
        REFUSED_ADDRESS,
        /** The host's operator or the team has blocked it; nothing was sent. */
        HOST_BLOCKED,
        CONNECTION_REFUSED,
        CONNECTION_LOST,
        TIMEOUT,
        TLS_EXPIRED,
        TLS_WRONG_NAME,
        TLS_UNTRUSTED,
        /** Browsers can fetch a missing intermediate certificate; most crawlers cannot. */
        TLS_INCOMPLETE_CHAIN,
        TLS_OBSOLETE,
        TLS_OTHER,
        /** Not HTTP, or a body that cannot be decoded. */
        BAD_RESPONSE,
        /** We could not measure it, for a reason of our own; that is not the site's fault. */
        UNPROCESSABLE;

        /** Whether asking again could give another result. */
        public boolean mayPass() {
            return this == DNS_ERROR
                    || this == CONNECTION_REFUSED
                    || this == CONNECTION_LOST
                    || this == TIMEOUT
                    || this == BAD_RESPONSE;
        }
    }
}
