package dev.plumbline.core.audit;

import java.time.Duration;

/** The numbers of the crawler policy that hold for every audit. Those that depend on its kind are in {@link Tier}. */
public final class Limits {
    public static final int IN_FLIGHT = 3;
    public static final int THIRD_PARTY_IN_FLIGHT = 2;
    public static final int MAX_LOCAL_IN_FLIGHT = 32;
    public static final int GET_GAP_MILLIS = 250;
    public static final int LIGHT_GAP_MILLIS = 50;
    public static final int MAX_CRAWL_DELAY_MILLIS = 10_000;
    public static final int MAX_PAUSE_MILLIS = 60_000;
    public static final int THROTTLED_RETRIES = 2;
    public static final int FAILURES_IN_A_ROW = 20;

    public static final int CONNECT_MILLIS = 10_000;
    public static final int REQUEST_MILLIS = 15_000;
    public static final int SITE_FILE_MILLIS = 10_000;
    public static final Duration ROBOTS_LIFETIME = Duration.ofMinutes(30);

    public static final int PAGE_BYTES = 5 << 20;
    public static final int ROBOTS_BYTES = 500 << 10;
    public static final int LLMS_BYTES = 64 << 10;
    public static final int SAMPLE_BYTES = 64 << 10;
    public static final int SITEMAP_BYTES = 50 << 20;
    public static final int SITEMAP_URLS = 50_000;
    public static final int DOCUMENT_BYTES = 30_000_000;
    public static final int URL_LENGTH = 4096;

    public static final int PAGE_HOPS = 10;
    public static final int SITE_FILE_HOPS = 5;

    public static final Duration GUEST_RETENTION = Duration.ofDays(7);

    private Limits() {}
}
