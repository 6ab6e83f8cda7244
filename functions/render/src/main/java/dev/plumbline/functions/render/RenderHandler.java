package dev.plumbline.functions.render;

import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Environment;
import dev.plumbline.aws.StepHandler;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.stage.Renderer;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.render.Chromium;
import dev.plumbline.render.ChromiumRenderer;
import java.util.Map;

/** Fetches one page and renders it. A container image has no snapshot, so there is nothing to prime. */
public final class RenderHandler extends StepHandler {
    public RenderHandler() {
        this(new Deployment(Environment.ofProcess()));
    }

    private RenderHandler(Deployment deployment) {
        super(
                deployment,
                Map.of(
                        Step.Kind.RENDER,
                        deployment.crawlSteps(new StageTools(renderer(deployment.environment()), null, null))::run));
    }

    private static Renderer renderer(Environment environment) {
        return new ChromiumRenderer(
                Chromium.Setup.require(name -> environment.fromRuntime(name).orElse(null)));
    }
}
