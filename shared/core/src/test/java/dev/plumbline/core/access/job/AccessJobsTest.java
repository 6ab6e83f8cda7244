package dev.plumbline.core.access.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import dev.plumbline.core.store.MemoryBlobs;
import dev.plumbline.core.store.MemoryTable;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AccessJobsTest {
    private final List<MockSite> sites = Stream.generate(
                    () -> new MockSite().on("/robots.txt", Reply.text("User-agent: CCBot\nDisallow: /")))
            .limit(5)
            .toList();

    @AutoClose
    private final HttpFetcher http = new HttpFetcher(new AddressGuard(Set.of("127.0.0.1")));

    private final MemoryTable table = new MemoryTable();
    private final MemoryBlobs blobs = new MemoryBlobs();
    private final Deque<Step> sent = new java.util.concurrent.ConcurrentLinkedDeque<>();
    private final StepQueue queue = (step, _) -> sent.add(Step.fromJson(step.toJson()));
    private final AccessJobs jobs = jobsAt(Time.SYSTEM);
    private final AccessSteps steps = stepsAt(Time.SYSTEM, http);

    @AfterEach
    void closeSites() {
        sites.forEach(MockSite::close);
    }

    private AccessJobs jobsAt(Time time) {
        return new AccessJobs(table, blobs, queue, time);
    }

    private AccessSteps stepsAt(Time time, Fetcher fetcher) {
        return new AccessSteps(
                table,
                blobs,
                queue,
                time,
                new AccessChecker(
                        new PoliteFetcher(fetcher, new Leases(table, Time.SYSTEM, LeaseTiming.ONE_MACHINE)),
                        Identity.DEFAULT));
    }

    private static Time later() {
        return new Time() {
            @Override
            public Instant instant() {
                return Instant.now().plus(AccessJob.QUIET).plusSeconds(1);
            }

            @Override
            public void sleepUntil(long epochMillis) {
                throw new UnsupportedOperationException();
            }
        };
    }

    /** The second entry is malformed. */
    private void start(int maxAnswered) {
        List<String> domains =
                new ArrayList<>(sites.stream().map(MockSite::origin).toList());
        domains.add(1, "not a domain");
        jobs.start("job", "ann", AccessRequest.of(domains, AccessOptions.STANDARD, 2, maxAnswered));
    }

    private void drain(AccessSteps runner) {
        while (!sent.isEmpty()) runner.run(sent.remove());
    }

    private AccessJob job() {
        return jobs.state("job").orElseThrow();
    }

    private List<String> outcomes(int from) {
        return jobs.rows(job(), from)
                .map(row -> row.error() == null ? "ok" : row.error().code())
                .toList();
    }

    private List<Integer> requests() {
        return sites.stream().map(site -> site.hits().size()).toList();
    }

    @Test
    void stopsExactlyAtTheCapOnAnswers() {
        start(4);
        drain(steps);
        assertThat(job().status()).isEqualTo(Status.DONE);
        assertThat(job().answered()).isEqualTo(4);
        assertThat(outcomes(0)).containsExactly("ok", "INVALID_INPUT", "ok", "ok", "ok", "LIMIT_REACHED");
        assertThat(outcomes(3)).containsExactly("ok", "ok", "LIMIT_REACHED");
        assertThat(requests()).containsExactly(2, 2, 2, 2, 0);
    }

    @Test
    void duplicatesCostNoRequest() {
        start(9);
        start(9);
        while (!sent.isEmpty()) {
            Step step = sent.remove();
            CompletableFuture<Void> twin = CompletableFuture.runAsync(() -> steps.run(step));
            steps.run(step);
            twin.join();
            steps.run(step.asRecovery());
        }
        assertThat(job().answered()).isEqualTo(5);
        assertThat(requests()).containsOnly(2);
    }

    @Test
    void theSweepRestartsAJobWhoseMessageWasLostAndReportsItsEnd() {
        start(9);
        steps.run(sent.remove());
        sent.clear();
        List<AccessJob> finished = new ArrayList<>();
        jobs.sweep(finished::add);
        assertThat(sent).isEmpty();

        jobsAt(later()).sweep(finished::add);
        drain(steps);
        jobs.sweep(finished::add);
        jobs.sweep(finished::add);
        assertThat(finished).extracting(AccessJob::answered).containsExactly(5);
    }

    @Test
    void aWorkerThatWasGivenUpOnCountsNothingTwice() {
        start(9);
        Step first = sent.remove();
        AtomicBoolean stalled = new AtomicBoolean();
        stepsAt(Time.SYSTEM, (request, beforeSend) -> {
                    if (!stalled.getAndSet(true)) stepsAt(later(), http).run(first.asRecovery());
                    return http.fetch(request, beforeSend);
                })
                .run(first);
        assertThat(sent).hasSize(1);
        drain(steps);
        assertThat(job().answered()).isEqualTo(5);
        assertThat(outcomes(0)).hasSize(6);
    }

    @Test
    void aPartThatKeepsFailingIsPassedOver() {
        start(9);
        Step first = sent.remove();
        AccessSteps broken = stepsAt(Time.SYSTEM, (_, _) -> {
            throw new IllegalStateException("broken");
        });
        for (int attempt = 0; attempt < 5; attempt++)
            assertThatThrownBy(() -> broken.run(first)).hasMessage("broken");
        broken.run(first);
        drain(steps);
        assertThat(outcomes(0)).containsExactly("NOT_CHECKED", "INVALID_INPUT", "ok", "ok", "ok", "ok");
    }

    @Test
    void cancellingKeepsTheRowsSoFar() {
        start(9);
        steps.run(sent.remove());
        jobs.cancel("job");
        drain(steps);
        assertThat(outcomes(0)).startsWith("ok", "INVALID_INPUT", "NOT_CHECKED").hasSize(6);
        assertThat(requests()).containsExactly(2, 0, 0, 0, 0);
    }

    @Test
    void erasureLeavesNothingEvenOfAWorkerInFlight() {
        start(9);
        drain(stepsAt(Time.SYSTEM, (request, beforeSend) -> {
            jobs.erase("job");
            return http.fetch(request, beforeSend);
        }));
        assertThat(jobs.state("job")).isEmpty();
        assertThat(blobs.all()).isEmpty();
        jobsAt(later()).sweep(job -> {
            throw new AssertionError(job);
        });
        assertThat(table.withPrefix("access-jobs", "")).isEmpty();
    }

    @Test
    void refusesAListPastTheLimit() {
        List<String> domains = IntStream.rangeClosed(0, 1_000)
                .mapToObj(i -> "shop" + i + ".test")
                .toList();
        assertThatThrownBy(() -> AccessRequest.of(domains, AccessOptions.STANDARD, 20, 1))
                .hasMessageContaining("at most 1,000");
    }
}
