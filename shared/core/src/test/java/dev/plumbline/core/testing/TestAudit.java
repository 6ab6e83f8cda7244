package dev.plumbline.core.testing;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Scope;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.pipeline.CrawlSteps;
import dev.plumbline.core.pipeline.Finalizer;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.store.MemoryBlobs;
import dev.plumbline.core.store.MemoryTable;
import dev.plumbline.core.visit.Crawl;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** A real audit of a loopback site, through all the steps, over stores in memory. */
public record TestAudit(Report report, Crawl crawl, Audits audits, MemoryTable table, MemoryBlobs blobs) {
    public static final String KEY = "test";

    /** A local target with no gaps, as {@code --gap 0 --no-external} gives. */
    public static AuditSettings settings(MockSite site) {
        return AuditSettings.of(site.url("/"), Tier.COMMAND_LINE)
                .with(Trust.LOCAL)
                .with(Conduct.STANDARD.withPace(0, 3))
                .with(Scope.WHOLE_SITE.withoutExternal());
    }

    public static TestAudit run(MockSite site) {
        return run(settings(site));
    }

    public static TestAudit run(AuditSettings settings) {
        try (HttpFetcher fetcher = new HttpFetcher(loopbackOnly())) {
            return run(settings, fetcher, Identity.DEFAULT);
        }
    }

    /** Opens 127.0.0.1, and knows no other host. */
    public static AddressGuard loopbackOnly() {
        return new AddressGuard(Set.of("127.0.0.1"), host -> {
            if (!host.equals("127.0.0.1")) throw new UnknownHostException(host);
            return new InetAddress[] {InetAddress.ofLiteral(host)};
        });
    }

    public static TestAudit run(AuditSettings settings, Fetcher fetcher, Identity identity) {
        return run(settings, fetcher, identity, StageTools.NONE);
    }

    public static TestAudit run(AuditSettings settings, StageTools tools) {
        try (HttpFetcher fetcher = new HttpFetcher(loopbackOnly())) {
            return run(settings, fetcher, Identity.DEFAULT, tools);
        }
    }

    public static TestAudit run(AuditSettings settings, Fetcher fetcher, Identity identity, StageTools tools) {
        MemoryTable table = new MemoryTable();
        MemoryBlobs blobs = new MemoryBlobs();
        CompletableFuture<Report> report = new CompletableFuture<>();
        AtomicReference<Consumer<Step>> worker = new AtomicReference<>();
        ScheduledThreadPoolExecutor workers =
                new ScheduledThreadPoolExecutor(10, new java.util.concurrent.ThreadPoolExecutor.DiscardPolicy());
        StepQueue queue = (step, delay) -> {
            var _ = workers.schedule(() -> worker.get().accept(step), delay.toMillis(), TimeUnit.MILLISECONDS);
        };
        Backend backend = new Backend(table, blobs, queue, Time.SYSTEM);
        CrawlSteps steps = new CrawlSteps(
                backend,
                new PoliteFetcher(fetcher, new Leases(table, Time.SYSTEM, LeaseTiming.ONE_MACHINE)),
                identity,
                tools);
        worker.set(step -> {
            try {
                if (step.kind() == Step.Kind.FINALIZE)
                    new Finalizer(backend).run(step).ifPresent(report::complete);
                else steps.run(step);
            } catch (RuntimeException | Error e) {
                report.completeExceptionally(e);
            }
        });
        try {
            Audits audits = new Audits(backend);
            audits.start(KEY, "tests", settings);
            return new TestAudit(
                    report.orTimeout(2, TimeUnit.MINUTES).join(),
                    audits.crawl(KEY).orElseThrow(),
                    audits,
                    table,
                    blobs);
        } finally {
            workers.shutdownNow();
        }
    }
}
