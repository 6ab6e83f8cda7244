package dev.plumbline.core.visit;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finished crawl, as the finalizer reads it.
 *
 * @param home where the start URL's redirects ended; it defines the site
 * @param complete whether every page in reach was requested: no limit was met and the scope left nothing out
 * @param unvisited how many of the site's addresses were still waiting
 * @param sitemapsComplete whether every sitemap file that was named was requested
 * @param robots the latest robots.txt of each origin, by {@link Url#origin()}; a draft stands here as a 200 answer, and
 *     an origin is absent under {@link Conduct.RobotsMode#IGNORE}
 * @param visits in a repeatable order, read from storage each time it is called, so never all in memory
 */
public record Crawl(
        String id,
        AuditSettings settings,
        Url home,
        Status status,
        @Nullable StopReason stopReason,
        boolean complete,
        int unvisited,
        boolean sitemapsComplete,
        Instant startedAt,
        Instant endedAt,
        Map<String, SiteFile> robots,
        Supplier<Stream<Visit>> visits) {}
