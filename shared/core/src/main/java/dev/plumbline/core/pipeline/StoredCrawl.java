package dev.plumbline.core.pipeline;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.crawl.Plan;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.core.visit.Visit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a crawl back from its records. */
final class StoredCrawl {
    private StoredCrawl() {}

    static Crawl read(AuditState state, Records records, Instant now) {
        AuditSettings settings = records.settings();
        List<Visit> skipped = new ArrayList<>();
        Standing standing = new Standing(settings.startUrl(), Map.of(), Map.of(), List.of(), 0, null);
        boolean ranToItsEnd = false;
        for (Iterator<Plan> plans = records.plans(0).iterator(); plans.hasNext(); ) {
            Plan plan = plans.next();
            skipped.addAll(plan.skipped());
            standing = plan.standing();
            ranToItsEnd = plan.isLast();
        }
        Map<String, SiteFile> robots = new TreeMap<>();
        standing.robots().forEach((origin, copy) -> robots.put(origin, records.robots(copy)));
        boolean complete = ranToItsEnd
                && state.stopReason() == null
                && !standing.has(Standing.Mark.OUT_OF_SCOPE)
                && settings.scope().onlyUrls().isEmpty();
        boolean sitemapsComplete =
                ranToItsEnd && standing.has(Standing.Mark.SETTLED) && !standing.has(Standing.Mark.SITEMAPS_DROPPED);
        int unvisited = ranToItsEnd
                ? standing.unvisited()
                : new Position(state, records).progress().waiting();
        return new Crawl(
                state.key(),
                settings,
                standing.home(),
                outcome(state, standing, records),
                state.stopReason(),
                complete,
                unvisited,
                sitemapsComplete,
                state.createdAt(),
                requireNonNullElse(state.stoppedAt(), now),
                robots,
                () -> concat(records.visits(), skipped));
    }

    /** Stream.concat would buffer the whole of its first part for a caller that iterates. */
    private static Stream<Visit> concat(Stream<Visit> stored, List<Visit> skipped) {
        Iterator<Visit> first = stored.iterator();
        Iterator<Visit> second = skipped.iterator();
        return Stream.generate(() -> first.hasNext()
                        ? Optional.of(first.next())
                        : second.hasNext() ? Optional.of(second.next()) : Optional.<Visit>empty())
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** An audit fails only when it could not run: robots.txt or the start URL gave it nothing to go on. */
    private static Status outcome(AuditState state, Standing standing, Records records) {
        StopReason reason = state.stopReason();
        if (state.isCrawling()) return state.status();
        if (reason == StopReason.CANCELLED) return Status.CANCELLED;
        if (reason == StopReason.HOST_BLOCKED)
            return standing.tally(Standing.Tally.PAGES) > 0 ? Status.CANCELLED : Status.FAILED;
        if (standing.tally(Standing.Tally.PAGES) > 0) return Status.DONE;
        boolean unanswered = reason == StopReason.START_URL_FAILED
                && records.visits()
                        .anyMatch(visit -> visit.url().equals(standing.home().asPage()) && visit.failure() != null);
        return unanswered || reason == StopReason.ROBOTS_TXT_ERROR ? Status.FAILED : Status.DONE;
    }
}
