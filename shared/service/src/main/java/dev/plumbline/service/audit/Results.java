package dev.plumbline.service.audit;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.AccessRows;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Progress;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.service.http.Problem;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what an audit found. */
public final class Results {
    private final Audits audits;

    /** A report never changes, and whoever pages through one asks for it again and again. */
    private volatile SoftReference<Report> lastRead = new SoftReference<>(null);

    public Results(Audits audits) {
        this.audits = audits;
    }

    public Report report(Opened audit) {
        if (!audit.state().status().isFinal()) {
            throw Problem.Kind.CONFLICT.because(
                    "This audit is still running; ask again when its status is done, failed or cancelled.");
        }
        Report report = stored(audit.key())
                .orElseThrow(() -> Problem.Kind.NOT_FOUND.because(
                        "This audit has no report: it was erased, or failed on our side and cost nothing."));
        return report.withId(audit.id());
    }

    /** With the project's audit before it, if that is still there. */
    public Optional<Comparison> comparison(Opened audit) {
        return compare(audit.previous(), () -> report(audit));
    }

    /** The verdicts for the start URL, from the moment that robots.txt has been read. */
    public Optional<AccessRow> earlyAccess(Opened audit) {
        Url start = audit.state().startUrl();
        return audits.startRobots(audit.key())
                .map(robots -> AccessRows.of(
                        start.toString(), robots.url(), robots, null, AccessOptions.of(List.of(), List.of(), true)));
    }

    public Progress progress(Opened audit) {
        return audits.progress(audit.key()).orElseThrow(Results::erased);
    }

    public Crawl crawl(Opened audit) {
        return audits.crawl(audit.key()).orElseThrow(Results::erased);
    }

    private static Problem erased() {
        return Problem.Kind.NOT_FOUND.because("This audit has just been erased.");
    }

    /** What got worse, as sentences. */
    public List<String> regressions(AuditRecord audit) {
        return stored(audit.id())
                .filter(report -> report.status() != Status.CANCELLED)
                .flatMap(report -> compare(audit.previous(), () -> report))
                .map(Comparison::regressions)
                .orElse(List.of());
    }

    public Optional<Report> stored(String key) {
        Report cached = lastRead.get();
        if (cached != null && cached.id().equals(key)) return Optional.of(cached);
        Optional<Report> report = audits.report(key);
        report.ifPresent(read -> lastRead = new SoftReference<>(read));
        return report;
    }

    private Optional<Comparison> compare(@Nullable String previous, Supplier<Report> report) {
        return Optional.ofNullable(previous).flatMap(audits::report).map(before -> Comparison.of(before, report.get()));
    }
}
