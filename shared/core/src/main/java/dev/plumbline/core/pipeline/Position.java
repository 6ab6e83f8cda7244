package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.crawl.Plan;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far an audit has come, read from storage alone. */
final class Position {
    private static final int FEW_WAVES = 12;

    private final AuditState state;
    private final Records records;
    private final @Nullable Plan plan;
    private final List<Integer> done = new ArrayList<>();
    private final List<Integer> next = new ArrayList<>();

    Position(AuditState state, Records records) {
        this.state = state;
        this.records = records;
        this.plan = records.plans(state.wave()).reduce((_, later) -> later).orElse(null);
        if (plan == null) return;
        for (List<Integer> lane : plan.byLane()) {
            int count = records.doneInLane(plan.wave(), lane);
            done.addAll(lane.subList(0, count));
            if (count < lane.size()) next.add(lane.get(count));
        }
    }

    /** Changes whenever the audit moves. */
    String marker() {
        return state.isCrawling() + "/" + (plan == null ? -1 : plan.wave()) + "/" + done.size();
    }

    List<Step> pendingSteps() {
        Step gate = Step.of(Step.Kind.GATE, state.key(), state.isFree());
        if (state.status().isFinal()) return List.of();
        if (!state.isCrawling())
            return List.of(gate.at(Step.Kind.FINALIZE, 0, 0).asRecovery());
        if (plan == null || plan.wave() == 0) return List.of(gate.asRecovery());
        Plan latest = plan;
        Stages stages = records.settings().stages();
        // With every lane done, any entry's step goes on to plan the next wave.
        return (next.isEmpty() ? List.of(0) : next)
                .stream()
                        .map(index ->
                                CrawlSteps.stepTo(gate, latest, index, stages).asRecovery())
                        .toList();
    }

    Progress progress() {
        int budget = records.settings().pages();
        if (plan == null)
            return new Progress(
                    state.status(),
                    state.isCrawling() ? Progress.Phase.ROBOTS : Progress.Phase.REPORT,
                    0,
                    budget,
                    0,
                    0);
        List<Entry> entries = plan.entries();
        List<Entry> finished = done.stream().map(entries::get).toList();
        Standing standing = plan.standing();
        int pages = state.status().isFinal()
                ? state.pages()
                : (int) standing.tally(Standing.Tally.PAGES) + pagesIn(finished);
        int checked = (int) standing.tally(Standing.Tally.LINK_CHECKS) - checksIn(entries) + checksIn(finished);
        Progress.Phase phase = !state.isCrawling()
                ? Progress.Phase.REPORT
                : plan.wave() == 0
                        ? Progress.Phase.ROBOTS
                        : standing.tally(Standing.Tally.LINK_CHECKS) > 0 ? Progress.Phase.LINKS : Progress.Phase.PAGES;
        return new Progress(
                state.status(),
                phase,
                pages,
                budget,
                standing.unvisited() + pagesIn(entries) - pagesIn(finished),
                checked);
    }

    /** The last addresses that were tried as pages, newest first. Earlier waves are read only while they are few. */
    List<Url> latestPages(int most) {
        if (plan == null) return List.of();
        int wave = plan.wave();
        Stream<Entry> earlier = wave > FEW_WAVES
                ? Stream.empty()
                : records.plans(0).filter(one -> one.wave() < wave).flatMap(one -> one.entries().stream());
        List<Url> pages = Stream.concat(earlier, done.stream().sorted().map(plan.entries()::get))
                .filter(entry -> entry.kind() == Entry.Kind.PAGE)
                .map(Entry::url)
                .toList();
        return pages.reversed().stream().limit(most).toList();
    }

    private static int pagesIn(List<Entry> entries) {
        return (int) entries.stream()
                .filter(entry -> entry.kind() == Entry.Kind.PAGE)
                .count();
    }

    private static int checksIn(List<Entry> entries) {
        return (int) entries.stream()
                .filter(entry -> entry.kind().isLinkCheck() && entry.hops() == 0)
                .count();
    }
}
