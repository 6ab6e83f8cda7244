package dev.plumbline.service;

import dev.plumbline.core.access.job.AccessChecker;
import dev.plumbline.core.access.job.AccessSteps;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.pipeline.CrawlSteps;
import dev.plumbline.core.pipeline.Finalizer;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.stage.StageTools;
import java.util.function.Consumer;

/** Runs every kind of step in one process, as the functions do between them on AWS. */
public final class Workers implements Consumer<Step> {
    private final CrawlSteps crawl;
    private final Finalizer finalizer;
    private final AccessSteps access;

    public Workers(Backend backend, PoliteFetcher fetcher, Identity identity, StageTools tools) {
        crawl = new CrawlSteps(backend, fetcher, identity, tools);
        finalizer = new Finalizer(backend);
        access = new AccessSteps(
                backend.table(),
                backend.blobs(),
                backend.queue(),
                backend.time(),
                new AccessChecker(fetcher, identity));
    }

    @Override
    public void accept(Step step) {
        switch (step.kind()) {
            case GATE, VISIT, RENDER, DOCUMENT, ASK -> crawl.run(step);
            case FINALIZE -> finalizer.run(step);
            case ACCESS -> access.run(step);
        }
    }
}
