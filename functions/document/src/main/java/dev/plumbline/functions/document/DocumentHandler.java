package dev.plumbline.functions.document;

import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Priming;
import dev.plumbline.aws.StepHandler;
import dev.plumbline.core.pipeline.DryRun;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.documents.IsolatedReader;
import java.util.Map;

/** Fetches and reads one PDF or Office file. */
public final class DocumentHandler extends StepHandler {
    public DocumentHandler() {
        this(Priming.start(DryRun::crawl));
    }

    private DocumentHandler(Deployment deployment) {
        super(
                deployment,
                Map.of(
                        Step.Kind.DOCUMENT,
                        deployment.crawlSteps(new StageTools(null, new IsolatedReader(), null))::run));
    }
}
