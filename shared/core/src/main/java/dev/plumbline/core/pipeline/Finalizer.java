package dev.plumbline.core.pipeline;

import dev.plumbline.core.analysis.Analyzer;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.visit.Crawl;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Works out the report from stored data alone. It may run twice; one conditional write publishes the report. */
public final class Finalizer {
    private static final int MOST_RECOVERIES = 8;

    private final Backend backend;
    private final Lifecycle lifecycle;

    public Finalizer(Backend backend) {
        this.backend = backend;
        this.lifecycle = new Lifecycle(backend);
    }

    /** Returns the report if this run published it. */
    public Optional<Report> run(Step step) {
        return run(step, null);
    }

    /** The checks about changes compare with {@code baseline}, if there is one, else with the audit that the settings name. */
    public Optional<Report> run(Step step, @Nullable Report baseline) {
        AuditState state = lifecycle.state(step.audit()).orElse(null);
        if (state == null || state.isCrawling() || state.status().isFinal()) return Optional.empty();
        Records records = new Records(backend, state);
        // Giving up frees a customer's credits. On the command line there is someone to see the error and try again.
        if (step.recovery() && state.tier() != Tier.COMMAND_LINE && records.strike(step) > MOST_RECOVERIES) {
            lifecycle.publish(state, Status.FAILED, 0, null, null);
            return Optional.empty();
        }
        try {
            return publish(
                    state, StoredCrawl.read(state, records, backend.time().instant()), baseline);
        } catch (AuditErased erased) {
            return Optional.empty();
        }
    }

    private Optional<Report> publish(AuditState state, Crawl crawl, @Nullable Report baseline) {
        Report previous = baseline != null
                ? baseline
                : Optional.ofNullable(crawl.settings().analysis().previousAudit())
                        .flatMap(new Audits(backend)::report)
                        .orElse(null);
        Report report = Analyzer.analyze(crawl, previous).withScreenshots(new Records(backend, state)::evidence);
        // A name of its own, so that a second run cannot replace a report that someone has already seen.
        String path = state.prefix() + "report-" + UUID.randomUUID();
        backend.blobs().put(path, Codec.encode(report));
        int pages = (int) report.pages().stream()
                .filter(page -> page.outcome() == PageRow.Outcome.HTML)
                .count();
        return lifecycle.publish(state, report.status(), pages, path, report.score())
                ? Optional.of(report)
                : Optional.empty();
    }
}
