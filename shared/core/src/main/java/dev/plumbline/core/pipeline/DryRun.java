package dev.plumbline.core.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.store.MemoryBlobs;
import dev.plumbline.core.store.MemoryTable;
import dev.plumbline.core.url.Url;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An audit of a made-up site, in memory. It loads and warms the pipeline's classes before real work needs them. */
public final class DryRun {
    public static final String PAGE = """
            <!doctype html><html lang=en><head><title>Rehearsal</title><meta name=description content=Rehearsal>
            <link rel=canonical href=/><link rel=stylesheet href=/a.css><meta name=viewport content="width=device-width">
            <script type=application/ld+json>{"@context":"https://schema.org","@type":"Article","headline":"One"}</script></head>
            <body><nav><a href=/one>One</a> <a href="two#part">Two</a></nav><main><h1>One &amp; two</h1><img src=/gone.png>
            <table><tr><td><b>Cell</b></table><form><input></form><p><a href=/gone>Gone</a></main></body></html>""";

    private DryRun() {}

    public static void crawl() {
        run(false);
    }

    public static void audit() {
        run(true);
    }

    private static void run(boolean withReport) {
        Deque<Step> pending = new ArrayDeque<>();
        Backend backend =
                new Backend(new MemoryTable(), new MemoryBlobs(), (step, _) -> pending.add(step), Time.SYSTEM);
        CrawlSteps steps = new CrawlSteps(
                backend,
                new PoliteFetcher(DryRun::answer, new Leases(backend.table(), Time.SYSTEM, LeaseTiming.ONE_MACHINE)),
                Identity.DEFAULT);
        new Audits(backend)
                .start(
                        "dry-run",
                        null,
                        AuditSettings.of(Url.of("http://localhost/"), Tier.COMMAND_LINE)
                                .with(Trust.LOCAL)
                                .with(Conduct.STANDARD.withPace(0, 1)));
        for (Step step = pending.poll(); step != null; step = pending.poll()) {
            if (step.kind() != Step.Kind.FINALIZE) steps.run(Step.fromJson(step.toJson()));
            else if (withReport) new Finalizer(backend).run(step);
        }
    }

    private static Exchange answer(Request request, Runnable beforeSend) {
        beforeSend.run();
        byte[] body = PAGE.getBytes(UTF_8);
        int status = Set.of("/", "/one", "/two").contains(request.url().path()) ? 200 : 404;
        return new Exchange.Answered(
                new Response(
                        status,
                        new Headers(Map.of("content-type", List.of("text/html"))),
                        0,
                        0,
                        body.length,
                        body.length,
                        false,
                        null),
                body);
    }
}
