package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.crawl.Bounds;
import dev.plumbline.core.crawl.Frontier;
import dev.plumbline.core.crawl.Plan;
import dev.plumbline.core.crawl.Planner;
import dev.plumbline.core.crawl.RobotsBook;
import dev.plumbline.core.lease.HostOrders;
import dev.plumbline.core.visit.Visit;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One audit's plans. What it remembers only saves reading storage again; any worker can start from nothing. */
final class Waves {
    private final Backend backend;
    private final AuditState audit;
    private final Records records;
    private final AuditSettings settings;
    private final Bounds bounds;
    private final RobotsBook robots;
    private final Planner planner;
    private volatile @Nullable Current current;
    private Frontier frontier = new Frontier();

    /** A plan, and those of its visits that were made here. */
    private record Current(Plan plan, Map<Integer, Visit> visits) {}

    Waves(Backend backend, AuditState audit) {
        this.backend = backend;
        this.audit = audit;
        this.records = new Records(backend, audit);
        this.settings = records.settings();
        this.bounds = new Bounds(settings);
        this.robots = new RobotsBook(settings, records::robots);
        this.planner = new Planner(audit.key(), settings, bounds, robots);
    }

    String key() {
        return audit.key();
    }

    Records records() {
        return records;
    }

    AuditSettings settings() {
        return settings;
    }

    Bounds bounds() {
        return bounds;
    }

    RobotsBook robots() {
        return robots;
    }

    Plan plan(int wave) {
        Current known = current;
        return known != null && known.plan().wave() == wave
                ? known.plan()
                : remember(records.plan(wave).orElseThrow(AuditErased::new));
    }

    synchronized Plan first() {
        return records.plan(0)
                .or(() -> publish(
                        new Frontier(),
                        fresh -> planner.first(fresh, backend.time().instant())))
                .orElseGet(() -> plan(0));
    }

    boolean store(int wave, int index, Visit visit) {
        if (!records.putVisit(wave, index, visit)) return false;
        Current known = current;
        if (known != null && known.plan().wave() == wave) known.visits().put(index, visit);
        return true;
    }

    /** The next plan, if this call made it or {@code evenIfMade}. Whoever is given it sends its first steps. */
    synchronized Optional<Plan> planAfter(Plan done, boolean evenIfMade) {
        Optional<Plan> made = records.plan(done.wave() + 1);
        if (made.isPresent()) return made.filter(_ -> evenIfMade);
        Frontier caughtUp = frontier.wave() <= done.wave() ? frontier : new Frontier();
        // Until the new plan is known to be the stored one, this frontier must not be used again.
        frontier = new Frontier();
        if (caughtUp.wave() < done.wave())
            records.plans(caughtUp.wave() + 1)
                    .takeWhile(plan -> plan.wave() <= done.wave())
                    .forEach(caughtUp::apply);
        if (caughtUp.wave() != done.wave()) throw new AuditErased();
        return publish(
                caughtUp,
                known -> planner.next(
                        known, done, resultsOf(done), backend.time().instant()));
    }

    private Optional<Plan> publish(Frontier used, Function<Frontier, Plan> planning) {
        Plan plan = planning.apply(used);
        noteHosts(plan);
        if (!records.putPlan(plan)) return Optional.empty();
        frontier = used;
        return Optional.of(remember(plan));
    }

    /** Lets an operator find the audits that came to a host. */
    private void noteHosts(Plan plan) {
        if (settings.tier() == Tier.COMMAND_LINE) return;
        HostOrders hosts = new HostOrders(backend.table());
        String site = plan.standing().home().siteKey();
        plan.entries().stream()
                .map(entry -> entry.url().siteKey())
                .distinct()
                .forEach(host -> hosts.noteCaller(
                        host, new HostOrders.Caller(audit.key(), host.equals(site)), audit.expiresAt()));
    }

    private Iterator<Visit> resultsOf(Plan done) {
        Current known = current;
        if (known == null
                || known.plan().wave() != done.wave()
                || known.visits().size() < done.entries().size() / 2) {
            return records.visits(done.wave()).iterator();
        }
        return IntStream.range(0, done.entries().size())
                .mapToObj(index -> Optional.ofNullable(known.visits().get(index))
                        .or(() -> records.visit(done.wave(), index))
                        .orElseThrow(AuditErased::new))
                .iterator();
    }

    private Plan remember(Plan plan) {
        Current known = current;
        if (known == null || known.plan().wave() < plan.wave()) current = new Current(plan, new ConcurrentHashMap<>());
        return plan;
    }
}
