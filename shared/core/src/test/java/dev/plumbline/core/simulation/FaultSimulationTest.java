package dev.plumbline.core.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.CrawlSteps;
import dev.plumbline.core.pipeline.Finalizer;
import dev.plumbline.core.pipeline.Sweeper;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.testing.Politeness;
import dev.plumbline.core.testing.Sites;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Two audits of one host at once, under duplicated, late and lost messages, crashes, failed calls and clock skew. */
class FaultSimulationTest {
    private static final Map<String, Integer> BUDGETS = new TreeMap<>(Map.of("cut", 4, "whole", 50));
    private static final int FAULTS = 40;

    @Test
    void everyScheduleEndsWithTheReportOfAFaultFreeRun() {
        List<String> expected = reports(run(0, 0, false));
        Simulation.forSeeds(1_000, seed -> {
            Cloud cloud = run(seed, FAULTS, false);
            assertThat(reports(cloud)).isEqualTo(expected);
            assertThat(BUDGETS.keySet())
                    .map(key ->
                            new Audits(cloud.truth()).state(key).orElseThrow().pages())
                    .containsExactly(4, 7);
            Politeness.assertObeyed(cloud.log);
        });
    }

    @Test
    void withoutTheLeasesConditionTheSimulationFails() {
        assertThatThrownBy(() -> Simulation.forSeeds(100, seed -> Politeness.assertObeyed(run(seed, FAULTS, true).log)))
                .hasMessageContaining("-Dplumbline.seed=")
                .hasMessageContaining("the gap after");
    }

    @Test
    void aSeedAlwaysGivesTheSameSchedule() {
        assertThat(run(7, FAULTS, false).log).isEqualTo(run(7, FAULTS, false).log);
    }

    @Test
    void aPageThatKeepsKillingItsWorkerIsLeftOut() {
        Cloud cloud = run(new Simulation(1, 0), false, machine -> {
            PoliteFetcher real = machine.fetcher();
            Fetcher poisoned = (request, beforeSend) -> {
                if (request.url().path().equals("/b")) throw new Simulation.Crash();
                beforeSend.run();
                return machine.cloud().serve(request);
            };
            return new PoliteFetcher(poisoned, real.leases());
        });
        Report report = new Audits(cloud.truth()).report("whole").orElseThrow();
        assertThat(report.pages())
                .filteredOn(page -> page.outcome() == PageRow.Outcome.FAILED)
                .extracting(page -> page.url().path())
                .containsExactly("/b");
        assertThat(report.pages())
                .filteredOn(page -> page.outcome() == PageRow.Outcome.HTML)
                .hasSize(6);
    }

    private static Cloud run(long seed, int faults, boolean brokenLease) {
        return run(new Simulation(seed, faults), brokenLease, Machine::fetcher);
    }

    private static Cloud run(Simulation simulation, boolean brokenLease, Function<Machine, PoliteFetcher> fetchers) {
        Cloud cloud = new Cloud(simulation, machine -> {
            CrawlSteps steps = new CrawlSteps(machine.backend(), fetchers.apply(machine), Identity.DEFAULT);
            return step -> {
                if (step.kind() == Step.Kind.FINALIZE) new Finalizer(machine.backend()).run(step);
                else steps.run(step);
            };
        });
        cloud.leaseIsUnconditional = brokenLease;
        Audits audits = new Audits(cloud.truth());
        BUDGETS.forEach((key, pages) -> audits.start(
                key, "account", AuditSettings.of(Cloud.SITE, Tier.DEEP).withPages(pages)));
        simulation.sweepUntil(
                () -> audits.active().findAny().isEmpty(),
                () -> new Sweeper(cloud.machine().backend()).sweep());
        simulation.run();
        return cloud;
    }

    private static List<String> reports(Cloud cloud) {
        return BUDGETS.keySet().stream()
                .map(key ->
                        Sites.substance(new Audits(cloud.truth()).report(key).orElseThrow()))
                .toList();
    }
}
