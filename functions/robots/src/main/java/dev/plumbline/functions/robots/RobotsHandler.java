package dev.plumbline.functions.robots;

import dev.plumbline.answers.ChatCompletions;
import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Priming;
import dev.plumbline.aws.StepHandler;
import dev.plumbline.core.access.job.AccessChecker;
import dev.plumbline.core.access.job.AccessSteps;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.pipeline.CrawlSteps;
import dev.plumbline.core.pipeline.DryRun;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.stage.Models;
import dev.plumbline.core.stage.StageTools;
import java.util.Map;
import java.util.function.Consumer;

/** Reads an audit's robots.txt, then ends the audit or plans its first wave. It also checks lists of domains, and asks models: it parses no page, so it may hold their key. */
public final class RobotsHandler extends StepHandler {
    public RobotsHandler() {
        this(Priming.start(DryRun::crawl));
    }

    private RobotsHandler(Deployment deployment) {
        super(deployment, runners(deployment));
    }

    private static Map<Step.Kind, Consumer<Step>> runners(Deployment deployment) {
        String keyArn = deployment.environment().require("AI_SECRET_ARN");
        Models models = ChatCompletions.at(
                deployment.environment().switchable("PLUMBLINE_AI_BASE_URL").orElse(null),
                () -> deployment.secrets().get(keyArn));
        CrawlSteps steps = deployment.crawlSteps(new StageTools(null, null, models));
        return Map.of(
                Step.Kind.GATE, steps::run, Step.Kind.ASK, steps::run, Step.Kind.ACCESS, accessSteps(deployment)::run);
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
