package dev.plumbline.core.crawl;

import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The running totals of a crawl, up to the start of a wave.
 *
 * @param home where the start URL's redirects have led so far
 * @param robots by origin
 * @param unvisited how many addresses wait in the backlogs of pages; exact in the last plan
 * @param stopReason why the crawl is cut short, once that is known
 */
public record Standing(
        Url home,
        Map<String, RobotsCopy> robots,
        Map<Tally, Long> tallies,
        List<Mark> marks,
        int unvisited,
        @Nullable StopReason stopReason) {

    /** Where an origin's latest robots.txt is stored. */
    public record RobotsCopy(int wave, int index, Instant readAt, int crawlDelayMillis) {}

    public enum Tally {
        PAGES,
        PAGE_ATTEMPTS,
        LINK_CHECKS,
        SITEMAP_FILES,
        REQUESTS,
        BYTES,
        FAILURES_IN_A_ROW
    }

    public enum Mark {
        /** The start URL's redirects have ended, so the site is known. */
        SETTLED,
        /** The scope kept a page out. */
        OUT_OF_SCOPE,
        /** A page was forgotten because its backlog was full. */
        PAGES_DROPPED,
        SITEMAPS_DROPPED
    }

    public long tally(Tally tally) {
        return tallies.getOrDefault(tally, 0L);
    }

    public boolean has(Mark mark) {
        return marks.contains(mark);
    }

    /** A site's origins share one lease, so the slowest of them sets its pace. */
    public int crawlDelayMillis(Url url) {
        int longest = 0;
        for (var copy : robots.entrySet()) {
            int delay = copy.getValue().crawlDelayMillis();
            if (delay > longest && Url.of(copy.getKey()).isSameSite(url)) longest = delay;
        }
        return longest;
    }
}
