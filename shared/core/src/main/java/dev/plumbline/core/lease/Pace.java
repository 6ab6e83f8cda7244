package dev.plumbline.core.lease;

/**
 * What one request asks of its host's lease.
 *
 * @param host the {@link Url#siteKey()}
 * @param audit who asks, so that turns can be shared out between audits
 * @param gapMillis from this request's start to the next request's
 * @param crawlDelayMillis from this request's start to that of the next one that Crawl-delay covers
 * @param covered whether Crawl-delay covers this request
 */
public record Pace(String host, String audit, int inFlight, int gapMillis, int crawlDelayMillis, boolean covered) {
    Pace slowedTo(int delayMillis) {
        return covered && delayMillis > crawlDelayMillis
                ? new Pace(host, audit, inFlight, gapMillis, delayMillis, true)
                : this;
    }

    boolean isUnpaced() {
        return gapMillis == 0 && crawlDelayMillis == 0;
    }
}
