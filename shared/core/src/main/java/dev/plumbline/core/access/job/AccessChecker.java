package dev.plumbline.core.access.job;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.AccessRows;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.lease.HostBusy;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitefile.SiteFiles;
import dev.plumbline.core.url.Url;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks a site for robots.txt and then llms.txt, under its lease and with no retry. */
public final class AccessChecker {
    public static final int DEFAULT_PARALLEL = 20;
    public static final int MAX_PARALLEL = 100;

    /** Outlasts the usual pause after a 429, yet one host's long Retry-After does not hold up a list. */
    private static final long PATIENCE_MILLIS = 8_000;
    /** How many finished rows may wait for a slow one before them. A row with its raw file is far larger. */
    private static final int ROWS_AHEAD = 1_000;

    private static final int RAW_ROWS_AHEAD = MAX_PARALLEL;
    private static final String BUSY =
            "The host has asked us to wait, or is busy with other audits of ours; try again in a minute.";

    private final PoliteFetcher fetcher;
    private final Identity identity;
    private final Set<String> localHosts;
    private final Time time;

    public AccessChecker(PoliteFetcher fetcher, Identity identity) {
        this(fetcher, identity, Set.of());
    }

    /** The fetcher lets {@code localHosts} through because they were typed, so no other site may redirect to them. */
    public AccessChecker(PoliteFetcher fetcher, Identity identity, Set<String> localHosts) {
        this.fetcher = fetcher;
        this.identity = identity;
        this.localHosts = localHosts;
        this.time = fetcher.leases().time();
    }

    public static int requireParallel(int parallel) {
        if (parallel < 1 || parallel > MAX_PARALLEL) {
            throw new BadInput(
                    "From 1 to " + MAX_PARALLEL + " domains can be checked in parallel, not " + parallel + ".");
        }
        return parallel;
    }

    /**
     * The row of one entry, whatever the site does.
     *
     * @param job names the caller to the lease
     */
    public AccessRow check(String job, ListEntry entry, AccessOptions options) {
        Url site = entry.site();
        if (site == null) return entry.unanswered(AccessRow.Problem.INVALID_INPUT, "", time.instant());
        SiteFiles files = new SiteFiles(fetcher, Manners.standard(job, identity, site), PATIENCE_MILLIS);
        Predicate<Url> mayFollow = next -> next.host().equals(site.host()) || !localHosts.contains(next.host());
        SiteFile robots = inTurn(() -> files.robots(site, mayFollow));
        if (robots == null) return entry.unanswered(AccessRow.Problem.NOT_CHECKED, BUSY, time.instant());
        SiteFile llms = inTurn(() -> files.llms(site, mayFollow));
        if (llms == null) {
            llms = new SiteFile(
                    site.at("/llms.txt"),
                    List.of(),
                    null,
                    new Failure(Failure.Kind.UNPROCESSABLE, BUSY),
                    null,
                    new byte[0],
                    time.instant());
        }
        return AccessRows.of(entry.input(), site, robots, llms, options);
    }

    /** Checks so many entries at a time, and hands the rows over in their order, on the calling thread. */
    public void checkAll(
            String job, Iterator<ListEntry> entries, AccessOptions options, int parallel, Consumer<AccessRow> rows) {
        int ahead = options.raw() ? RAW_ROWS_AHEAD : ROWS_AHEAD;
        Deque<Future<AccessRow>> pending = new ArrayDeque<>();
        ExecutorService workers = Executors.newFixedThreadPool(
                requireParallel(parallel),
                Thread.ofPlatform().daemon().name("access-", 0).factory());
        try {
            while (entries.hasNext() || !pending.isEmpty()) {
                while (entries.hasNext() && pending.size() < ahead) {
                    ListEntry entry = entries.next();
                    pending.add(workers.submit(() -> check(job, entry, options)));
                }
                rows.accept(pending.remove().get());
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted");
        } finally {
            workers.shutdownNow();
        }
    }

    /** A loaded machine can miss its turns before its patience is up. Null when no turn came. */
    private @Nullable SiteFile inTurn(Supplier<SiteFile> read) {
        long giveUpAt = time.millis() + PATIENCE_MILLIS;
        while (true) {
            try {
                return read.get();
            } catch (HostBusy busy) {
                long again = time.millis() + busy.retryAfter().toMillis();
                if (again > giveUpAt) return null;
                time.sleepUntil(again);
            }
        }
    }
}
