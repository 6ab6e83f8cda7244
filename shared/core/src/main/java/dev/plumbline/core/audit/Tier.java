package dev.plumbline.core.audit;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The kinds of audit, and the caps of each. */
public enum Tier {
    FREE(5, 5, 3),
    DEEP(100, 10_000, 100),
    COMMAND_LINE(1_000, 200_000, 1_000);

    public final int defaultPages;
    public final int maxPages;
    public final int sitemapFiles;

    Tier(int defaultPages, int maxPages, int sitemapFiles) {
        this.defaultPages = defaultPages;
        this.maxPages = maxPages;
        this.sitemapFiles = sitemapFiles;
    }

    public int linkChecks(int pagesCrawled) {
        return switch (this) {
            case FREE -> 40;
            case DEEP -> 200 + 10 * pagesCrawled;
            case COMMAND_LINE -> Integer.MAX_VALUE;
        };
    }

    /** Addresses tried in search of pages, since redirects, errors and files are not pages. */
    public int pageAttempts(int pageBudget) {
        return switch (this) {
            case FREE -> 25;
            case DEEP -> 100 + 3 * pageBudget;
            case COMMAND_LINE -> 1_000 + 5 * pageBudget;
        };
    }

    /** Addresses remembered for later, of each sort: linked pages, sitemap entries, and links to check. */
    public int queuedUrls(int pageBudget) {
        return this == COMMAND_LINE ? 100_000 + 2 * pageBudget : 2_000 + 10 * pageBudget;
    }

    public int requests() {
        return this == FREE ? 80 : Integer.MAX_VALUE;
    }

    /** Five whole pages and three such sitemaps stay within a free audit's 30 MiB. */
    public int sitemapBytes() {
        return this == FREE ? 1 << 20 : Limits.SITEMAP_BYTES;
    }

    public long totalBytes() {
        return this == FREE ? 30L << 20 : Long.MAX_VALUE;
    }

    /** Null when there is no limit. */
    public @Nullable Duration timeLimit() {
        return switch (this) {
            case FREE -> Duration.ofMinutes(2);
            case DEEP -> Duration.ofHours(24);
            case COMMAND_LINE -> null;
        };
    }
}
