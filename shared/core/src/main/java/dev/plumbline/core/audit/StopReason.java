package dev.plumbline.core.audit;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why an audit ended before it had seen everything. */
public enum StopReason {
    PAGE_LIMIT,
    TIME_LIMIT,
    /** A cap on requests, attempts, bytes or the queue of addresses. */
    REQUEST_LIMIT,
    TOO_MANY_FAILURES,
    CANCELLED,
    /** The site's operator or the team stopped it. */
    HOST_BLOCKED,
    START_URL_BLOCKED,
    /** The start URL led to no page: an error, a file, or a redirect that could not be followed. */
    START_URL_FAILED,
    ROBOTS_TXT_ERROR;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
