package dev.plumbline.functions.robots;

import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Priming;
import dev.plumbline.aws.StepHandler;
import dev.plumbline.core.access.job.AccessChecker;
import dev.plumbline.core.access.job.AccessSteps;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.pipeline.DryRun;
import dev.plumbline.core.queue.Step;
import java.util.Map;

/** Reads an audit's robots.txt, then ends the audit or plans its first wave. It also checks lists of domains. */
public final class RobotsHandler extends StepHandler {
    public RobotsHandler() {
        this(Priming.start(DryRun::crawl));
    }

    private RobotsHandler(Deployment deployment) {
        super(
                deployment,
                Map.of(Step.Kind.GATE, deployment.crawlSteps()::run, Step.Kind.ACCESS, accessSteps(deployment)::run));
    }

    private static AccessSteps accessSteps(Deployment deployment) {
        Backend backend = deployment.backend();
        return new AccessSteps(
                backend.table(),
                backend.blobs(),
                backend.queue(),
                backend.time(),
                new AccessChecker(deployment.politeFetcher(), deployment.identity()));
    }
}
