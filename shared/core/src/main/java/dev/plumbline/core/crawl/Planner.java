package dev.plumbline.core.crawl;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** From a wave's results, in the order of its entries, to the next wave. */
public final class Planner {
    private final String audit;
    private final AuditSettings settings;
    private final Bounds bounds;
    private final RobotsBook robots;

    public Planner(String audit, AuditSettings settings, Bounds bounds, RobotsBook robots) {
        this.audit = audit;
        this.settings = settings;
        this.bounds = bounds;
        this.robots = robots;
    }

    public Plan first(Frontier frontier, Instant now) {
        Url start = settings.startUrl();
        Totals totals = new Totals(new Standing(start, Map.of(), Map.of(), List.of(), 0, null));
        frontier.add(Backlog.GATE, Entry.of(Entry.Kind.LLMS, start.at("/llms.txt"), null));
        frontier.add(Backlog.REDIRECTED, new Entry(Entry.Kind.PAGE, start.asPage(), 0, 0, null, null));
        IntStream.range(0, settings.stages().asks().size())
                .forEach(ask -> frontier.add(
                        Backlog.QUESTIONS, new Entry(Entry.Kind.QUESTION, start, -1, 0, null, Integer.toString(ask))));
        return new WaveFiller(settings, robots, frontier, totals, now).fill();
    }

    /** The frontier must know of {@code done}, and afterwards knows of the plan that is returned. */
    public Plan next(Frontier frontier, Plan done, Iterator<Visit> results, Instant now) {
        Totals totals = new Totals(done.standing());
        Discovery discovery = new Discovery(audit, settings, bounds, robots, frontier, totals);
        for (int index = 0; results.hasNext(); index++) {
            Visit visit = results.next();
            count(visit, totals);
            if (visit.entry().kind() == Entry.Kind.ROBOTS)
                noteRobots(done.wave(), index, requireNonNull(visit.file()), totals);
            else discovery.learnFrom(visit);
        }
        return new WaveFiller(settings, robots, frontier, totals, now).fill();
    }

    /** The failures of which too many in a row stop a crawl. */
    public static boolean isSiteFailure(Visit visit, Url home) {
        Response response = visit.response();
        if (!visit.url().isSameSite(home)) return false;
        return response == null
                ? visit.failure() != null && visit.requests() > 0
                : response.status() >= 500 || response.isThrottled();
    }

    private static void count(Visit visit, Totals totals) {
        if (visit.isPage()) totals.add(Standing.Tally.PAGES, 1);
        totals.add(Standing.Tally.REQUESTS, visit.requests());
        if (visit.response() != null)
            totals.add(Standing.Tally.BYTES, visit.response().wireBytes());
        if (isSiteFailure(visit, totals.home)) totals.add(Standing.Tally.FAILURES_IN_A_ROW, 1);
        else totals.reset(Standing.Tally.FAILURES_IN_A_ROW);
        if (totals.get(Standing.Tally.FAILURES_IN_A_ROW) >= Limits.FAILURES_IN_A_ROW)
            totals.halt(StopReason.TOO_MANY_FAILURES);
    }

    private void noteRobots(int wave, int index, SiteFile file, Totals totals) {
        String origin = file.url().origin();
        boolean unreachable = file.robotsState() == SiteFile.RobotsState.UNREACHABLE;
        if (unreachable && origin.equals(totals.home.origin())) {
            boolean blocked = file.failure() != null && file.failure().kind() == Failure.Kind.HOST_BLOCKED;
            totals.halt(blocked ? StopReason.HOST_BLOCKED : StopReason.ROBOTS_TXT_ERROR);
            // The pages already read are still judged by the copy that they were read under.
            if (totals.robots.containsKey(origin)) return;
        }
        totals.robots.put(origin, robots.note(wave, index, file));
    }
}
