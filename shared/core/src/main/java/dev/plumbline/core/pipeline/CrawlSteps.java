package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.crawl.Plan;
import dev.plumbline.core.crawl.Planner;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The gate and the visits: each step makes one entry's request, stores what came of it, and says what is next. */
public final class CrawlSteps {
    private static final int MOST_STRIKES = 3;
    private static final int AUDITS_REMEMBERED = 64;

    private final Backend backend;
    private final PoliteFetcher fetcher;
    private final Identity identity;
    private final StageTools tools;
    private final Lifecycle lifecycle;
    private final Map<String, Waves> recent = new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Waves> eldest) {
            return size() > AUDITS_REMEMBERED;
        }
    };

    public CrawlSteps(Backend backend, PoliteFetcher fetcher, Identity identity) {
        this(backend, fetcher, identity, StageTools.NONE);
    }

    public CrawlSteps(Backend backend, PoliteFetcher fetcher, Identity identity, StageTools tools) {
        this.tools = tools;
        this.backend = backend;
        this.fetcher = fetcher;
        this.identity = identity;
        this.lifecycle = new Lifecycle(backend);
    }

    public void run(Step step) {
        AuditState state = lifecycle.state(step.audit()).orElse(null);
        if (state == null || state.status().isFinal()) return;
        try {
            if (!state.isCrawling()) {
                if (step.recovery()) lifecycle.askForReport(state);
            } else if (state.isOverdue(backend.time().instant())) {
                lifecycle.stop(state, StopReason.TIME_LIMIT);
            } else {
                new Run(step, state, wavesOf(state)).go();
            }
        } catch (AuditErased erased) {
            // There is nothing left to work on.
        }
    }

    /** The step that first tries an entry. Its kind decides which function gets it. */
    static Step stepTo(Step from, Plan plan, int index, Stages stages) {
        Entry.Kind kind = plan.isLast() ? null : plan.entries().get(index).kind();
        if (kind == Entry.Kind.QUESTION) return from.at(Step.Kind.ASK, plan.wave(), index);
        return from.at(
                kind == Entry.Kind.PAGE && stages.render() ? Step.Kind.RENDER : Step.Kind.VISIT, plan.wave(), index);
    }

    private Waves wavesOf(AuditState state) {
        synchronized (recent) {
            Waves known = recent.get(state.key());
            if (known != null) return known;
        }
        Waves loaded = new Waves(backend, state);
        synchronized (recent) {
            return recent.computeIfAbsent(state.key(), _ -> loaded);
        }
    }

    private final class Run {
        private final Step step;
        private final AuditState state;
        private final Waves waves;
        private final Records records;

        Run(Step step, AuditState state, Waves waves) {
            this.step = step;
            this.state = state;
            this.waves = waves;
            this.records = waves.records();
        }

        void go() {
            Plan plan = step.kind() == Step.Kind.GATE ? waves.first() : waves.plan(step.wave());
            if (step.recovery() || step.kind() == Step.Kind.GATE) lifecycle.reach(state, plan);
            if (plan.isLast()) {
                lifecycle.stop(state, plan.standing().stopReason());
            } else if (!records.hasVisit(plan.wave(), step.index())) {
                if (visit(plan)) moveOn(plan);
            } else if (step.recovery()) {
                // Whoever stored the visit may have died before sending the lane's next step.
                moveOn(plan);
            }
        }

        /** Returns whether this step stored the entry's visit. Only that one goes on, so duplicates never multiply. */
        private boolean visit(Plan plan) {
            Entry entry = plan.entries().get(step.index());
            Visitor.Outcome outcome = step.recovery()
                    ? underWatch(plan, entry)
                    : visitor(plan, tools).visit(entry, step.attempt());
            return switch (outcome) {
                case Visitor.Again again -> {
                    send(step.withAttempt(again.attempt()), again.delay());
                    yield false;
                }
                case Visitor.NeedsReader _ -> {
                    send(step.at(Step.Kind.DOCUMENT, plan.wave(), step.index()), Duration.ZERO);
                    yield false;
                }
                case Visitor.Done(Visit visit) -> store(plan, visit);
            };
        }

        private boolean store(Plan plan, Visit visit) {
            if (!waves.store(plan.wave(), step.index(), visit)) return false;
            StopReason reason = reasonToStop(plan, visit);
            if (reason != null) lifecycle.stop(state, reason);
            return reason == null;
        }

        private Visitor visitor(Plan plan, StageTools usable) {
            return new Visitor(fetcher, identity, waves, plan.standing(), usable);
        }

        /** A strike stays only when the worker dies, so an outage elsewhere never condemns a page. */
        private Visitor.Outcome underWatch(Plan plan, Entry entry) {
            int strikes = records.strike(step);
            // The browser is the likeliest cause, and the page's raw findings do not need it.
            Visitor visitor = visitor(plan, strikes > 1 ? tools.withoutRenderer() : tools);
            if (strikes > MOST_STRIKES)
                return visitor.giveUp(entry, "Reading this address kept crashing the crawler, so it was left out.");
            Visitor.Outcome outcome;
            try {
                outcome = visitor.visit(entry, step.attempt());
            } catch (RuntimeException survivable) {
                records.clearStrikes(step);
                throw survivable;
            }
            records.clearStrikes(step);
            return outcome;
        }

        private @Nullable StopReason reasonToStop(Plan plan, Visit visit) {
            Url home = plan.standing().home();
            if (visit.failure() != null
                    && visit.failure().kind() == Failure.Kind.HOST_BLOCKED
                    && visit.url().isSameSite(home)) return StopReason.HOST_BLOCKED;
            if (!Planner.isSiteFailure(visit, home)) return null;
            int before = failuresFrom(plan, step.index() - 1, -1);
            long earlierWaves = before == step.index() ? plan.standing().tally(Standing.Tally.FAILURES_IN_A_ROW) : 0;
            return earlierWaves + before + 1 + failuresFrom(plan, step.index() + 1, 1) >= Limits.FAILURES_IN_A_ROW
                    ? StopReason.TOO_MANY_FAILURES
                    : null;
        }

        private int failuresFrom(Plan plan, int start, int direction) {
            int count = 0;
            for (int index = start; index >= 0 && index < plan.entries().size(); index += direction, count++) {
                if (records.visit(plan.wave(), index)
                        .filter(visit ->
                                Planner.isSiteFailure(visit, plan.standing().home()))
                        .isEmpty()) break;
            }
            return count;
        }

        private void moveOn(Plan plan) {
            if (plan.wave() < state.wave()) return;
            OptionalInt next = plan.nextInLane(step.index());
            while (step.recovery() && next.isPresent() && records.hasVisit(plan.wave(), next.getAsInt()))
                next = plan.nextInLane(next.getAsInt());
            if (next.isPresent()) {
                sendVisit(plan, next.getAsInt());
            } else if (isComplete(plan)) {
                waves.planAfter(plan, step.recovery()).ifPresent(this::launch);
            }
        }

        private boolean isComplete(Plan plan) {
            return plan.byLane().stream().allMatch(lane -> records.hasVisit(plan.wave(), lane.getLast()));
        }

        private void launch(Plan plan) {
            lifecycle.reach(state, plan);
            if (plan.isLast()) lifecycle.stop(state, plan.standing().stopReason());
            else plan.byLane().forEach(lane -> sendVisit(plan, lane.getFirst()));
        }

        private void sendVisit(Plan plan, int index) {
            Url url = plan.entries().get(index).url();
            boolean slow = Math.max(plan.standing().crawlDelayMillis(url), Manners.gapMillis(waves.settings(), url))
                    > LeaseTiming.HORIZON_MILLIS;
            send(
                    stepTo(step, plan, index, waves.settings().stages()),
                    slow ? fetcher.leases().waitBefore(url.siteKey()) : Duration.ZERO);
        }

        private void send(Step next, Duration delay) {
            Duration left = state.timeLeft(backend.time().instant());
            backend.queue()
                    .send(
                            next,
                            left != null && left.compareTo(delay) < 0
                                    ? (left.isNegative() ? Duration.ZERO : left)
                                    : delay);
        }
    }
}
