package dev.plumbline.core.crawl;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.url.FileSpellings;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the next wave from the backlogs, within the audit's budget and caps and as robots.txt allows. */
final class WaveFiller {
    private static final int LARGEST_WAVE = 250;
    /** robots.txt is read again between waves, so a wave is short beside its lifetime. */
    private static final Duration LONGEST_WAVE = Duration.ofMinutes(5);

    private static final int RENDER_MILLIS = 10_000;
    private static final int THIRD_PARTY_LANES = 6;
    private static final int MOST_REQUESTS_A_VISIT = 2 + Limits.THROTTLED_RETRIES;
    private static final int MOST_REQUESTS_A_FILE = 2 + Limits.SITE_FILE_HOPS;

    private final AuditSettings settings;
    private final RobotsBook robots;
    private final Frontier frontier;
    private final Totals totals;
    private final Instant now;
    private final int paceMillis;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Visit> skipped = new ArrayList<>();
    private int pagesInWave;
    private int requestsInWave;
    private boolean closed;

    WaveFiller(AuditSettings settings, RobotsBook robots, Frontier frontier, Totals totals, Instant now) {
        this.settings = settings;
        this.robots = robots;
        this.frontier = frontier;
        this.totals = totals;
        this.now = now;
        this.paceMillis = Math.max(
                Manners.gapMillis(settings, totals.home), totals.toStanding(0).crawlDelayMillis(totals.home));
    }

    Plan fill() {
        if (!totals.halted && totals.get(Standing.Tally.BYTES) < settings.tier().totalBytes()) {
            for (List<Backlog> group : Backlog.BY_PRIORITY) {
                group.forEach(this::takeFrom);
                if (!entries.isEmpty()) break;
            }
        }
        int unvisited = entries.isEmpty() ? frontier.unvisited() : frontier.roughlyUnvisited();
        if (entries.isEmpty()) conclude(unvisited);
        return frontier.seal(entries, lanes(), skipped, totals.toStanding(unvisited));
    }

    private void takeFrom(Backlog backlog) {
        for (Entry entry = frontier.peek(backlog); entry != null && !closed; entry = frontier.peek(backlog)) {
            if (isOverCap(entry)) {
                if (entry.kind().isSitemap()) totals.marks.add(Standing.Mark.SITEMAPS_DROPPED);
                frontier.drop(backlog);
                continue;
            }
            if (backlog == Backlog.LISTED
                    && settings.trust().basis() == Trust.Basis.FOLDER
                    && wasReadUnderAnotherName(entry.url())) {
                frontier.drop(backlog);
                continue;
            }
            RobotsBook.Policy policy = null;
            if (isUnderRobots(entry)) {
                Standing.RobotsCopy copy = totals.robots.get(entry.url().origin());
                if (copy == null || (isStale(copy) && hasBudgetFor(entry))) {
                    readRobotsFirst(entry);
                    return;
                }
                policy = robots.policyOf(copy);
            }
            if (policy != null
                    && !isExempt(entry, policy)
                    && !policy.judge(entry.url()).allowed()) skip(entry, policy);
            else if (!hasBudgetFor(entry) || !schedule(entry)) return;
            frontier.markRequested(entry);
            frontier.drop(backlog);
        }
    }

    /** The entry stays at the head of its backlog, and nothing overtakes it. */
    private void readRobotsFirst(Entry entry) {
        if (!hasBudgetFor(entry)) return;
        schedule(Entry.of(Entry.Kind.ROBOTS, entry.url().at("/robots.txt"), null));
        closed = true;
    }

    /** A static host serves one file under several addresses, and the site's own spelling is the page. */
    private boolean wasReadUnderAnotherName(Url file) {
        return FileSpellings.others(file).anyMatch(frontier::wasRequested);
    }

    private boolean isUnderRobots(Entry entry) {
        boolean elsewhere = entry.kind().isLinkCheck() && !entry.url().isSameSite(totals.home);
        return !elsewhere && entry.kind() != Entry.Kind.QUESTION && !robots.ignores(entry.url());
    }

    private boolean isStale(Standing.RobotsCopy copy) {
        return !now.isBefore(copy.readAt().plus(Limits.ROBOTS_LIFETIME).minus(LONGEST_WAVE));
    }

    private boolean isExempt(Entry entry, RobotsBook.Policy policy) {
        if (policy.isUnreachable()) return false;
        boolean namedByRobots = entry.kind() == Entry.Kind.SITEMAP
                && entry.hops() == 0
                && totals.home.at("/robots.txt").equals(entry.from());
        return entry.kind() == Entry.Kind.LLMS || (namedByRobots && entry.url().isSameSite(totals.home));
    }

    private void skip(Entry entry, RobotsBook.Policy policy) {
        Failure failure = policy.file().failure();
        // A host that gives no answer for robots.txt would give none for this either.
        skipped.add(
                failure != null && policy.file().response() == null
                        ? Visit.failed(entry, 0, failure, now)
                        : Visit.blocked(entry, policy.judge(entry.url()), now));
        if (entry.kind() == Entry.Kind.PAGE && !totals.isSettled()) totals.stopReason = StopReason.START_URL_BLOCKED;
    }

    private boolean isOverCap(Entry entry) {
        if (entry.hops() > 0) return false;
        if (entry.kind().isSitemap()) return totals.get(Standing.Tally.SITEMAP_FILES) >= settings.tier().sitemapFiles;
        return entry.kind().isLinkCheck()
                && totals.get(Standing.Tally.LINK_CHECKS)
                        >= settings.tier().linkChecks((int) totals.get(Standing.Tally.PAGES));
    }

    /** A wave never holds more possible pages than the budget has left, so the count is exact. */
    private boolean hasBudgetFor(Entry entry) {
        return entry.kind() != Entry.Kind.PAGE
                || (totals.get(Standing.Tally.PAGES) + pagesInWave < settings.pages()
                        && totals.get(Standing.Tally.PAGE_ATTEMPTS)
                                < settings.tier().pageAttempts(settings.pages()));
    }

    private boolean schedule(Entry entry) {
        int mostRequests = entry.kind() == Entry.Kind.ROBOTS || entry.kind() == Entry.Kind.LLMS
                ? MOST_REQUESTS_A_FILE
                : MOST_REQUESTS_A_VISIT;
        // The gate makes the whole first wave itself, so that has one entry.
        closed = entries.size() >= (frontier.wave() < 0 ? 1 : LARGEST_WAVE)
                || (long) entries.size()
                                * Math.max(paceMillis, settings.stages().render() ? RENDER_MILLIS : 0)
                        >= LONGEST_WAVE.toMillis()
                || totals.get(Standing.Tally.REQUESTS) + requestsInWave + mostRequests
                        > settings.tier().requests();
        if (closed) return false;
        entries.add(entry);
        requestsInWave += mostRequests;
        if (entry.kind() == Entry.Kind.PAGE) {
            pagesInWave++;
            totals.add(Standing.Tally.PAGE_ATTEMPTS, 1);
        }
        if (entry.hops() == 0 && entry.kind().isSitemap()) totals.add(Standing.Tally.SITEMAP_FILES, 1);
        if (entry.hops() == 0 && entry.kind().isLinkCheck()) totals.add(Standing.Tally.LINK_CHECKS, 1);
        return true;
    }

    private void conclude(int unvisited) {
        if (frontier.peek(Backlog.SITE_FILES) != null) totals.marks.add(Standing.Mark.SITEMAPS_DROPPED);
        if (totals.stopReason != null) return;
        long pages = totals.get(Standing.Tally.PAGES);
        if (unvisited > 0 || totals.marks.contains(Standing.Mark.PAGES_DROPPED)) {
            totals.stopReason = pages >= settings.pages() ? StopReason.PAGE_LIMIT : StopReason.REQUEST_LIMIT;
        } else if (pages == 0) {
            totals.stopReason = StopReason.START_URL_FAILED;
        }
    }

    /** The site gets as many lanes as it may have requests in flight; each other host keeps to one. */
    private List<Integer> lanes() {
        int siteLanes = paceMillis > LeaseTiming.HORIZON_MILLIS ? 1 : Manners.inFlight(settings, totals.home);
        Map<String, Integer> laneOfHost = new HashMap<>();
        List<Integer> lanes = new ArrayList<>();
        int onSite = 0;
        for (Entry entry : entries) {
            if (entry.url().isSameSite(totals.home)) {
                lanes.add(onSite++ % siteLanes);
            } else {
                laneOfHost.putIfAbsent(entry.url().siteKey(), siteLanes + laneOfHost.size() % THIRD_PARTY_LANES);
                lanes.add(requireNonNull(laneOfHost.get(entry.url().siteKey())));
            }
        }
        return lanes;
    }
}
