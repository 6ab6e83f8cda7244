package dev.plumbline.functions.finalizer;

import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Priming;
import dev.plumbline.aws.StepHandler;
import dev.plumbline.aws.Telemetry;
import dev.plumbline.core.pipeline.DryRun;
import dev.plumbline.core.pipeline.Finalizer;
import dev.plumbline.core.queue.Step;
import java.util.Map;

/** Works out an audit's findings from what was stored, and publishes its report. */
public final class FinalizerHandler extends StepHandler {
    public FinalizerHandler() {
        this(Priming.start(DryRun::audit));
    }

    private FinalizerHandler(Deployment deployment) {
        super(deployment, Map.of(Step.Kind.FINALIZE, step -> finish(step, deployment)));
    }

    private static void finish(Step step, Deployment deployment) {
        new Finalizer(deployment.backend())
                .run(step)
                .ifPresent(report -> deployment
                        .telemetry()
                        .count(
                                Telemetry.Metric.AUDITS_FINISHED,
                                "finished",
                                Map.of("audit", step.audit(), "status", report.status())));
    }
}
