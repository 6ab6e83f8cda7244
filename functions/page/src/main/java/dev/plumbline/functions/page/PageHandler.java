package dev.plumbline.functions.page;

import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Priming;
import dev.plumbline.aws.StepHandler;
import dev.plumbline.core.pipeline.DryRun;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.stage.StageTools;
import java.util.Map;

/** Fetches one URL under its host's lease, and stores what it found. */
public final class PageHandler extends StepHandler {
    public PageHandler() {
        this(Priming.start(DryRun::crawl));
    }

    private PageHandler(Deployment deployment) {
        super(deployment, Map.of(Step.Kind.VISIT, deployment.crawlSteps(StageTools.NONE)::run));
    }
}
