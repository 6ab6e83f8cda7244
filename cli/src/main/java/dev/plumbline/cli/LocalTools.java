package dev.plumbline.cli;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.answers.ChatCompletions;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.stage.Models;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.documents.IsolatedReader;
import dev.plumbline.render.Chromium;
import dev.plumbline.render.ChromiumRenderer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The optional stages' tools on this machine, as the environment sets them up. None is started before it is used. */
public final class LocalTools implements AutoCloseable {
    private final @Nullable ChromiumRenderer renderer;
    private final @Nullable Models models;

    private LocalTools(Optional<Chromium.Setup> chromium, @Nullable Models models) {
        this.renderer = chromium.map(ChromiumRenderer::new).orElse(null);
        this.models = models;
    }

    /** Whatever this machine has. */
    public static LocalTools available(Function<String, @Nullable String> environment) {
        return new LocalTools(Chromium.Setup.find(environment), endpoint(environment));
    }

    /** Throws {@link BadInput} now, before any request, if a stage's browser is missing or does not start. */
    public static LocalTools forStages(Stages stages) {
        LocalTools tools = new LocalTools(
                stages.render() ? Optional.of(Chromium.Setup.require(System::getenv)) : Optional.empty(),
                stages.asks().isEmpty() ? null : endpoint(System::getenv));
        if (tools.renderer != null) tools.renderer.chromeVersion();
        return tools;
    }

    public static List<String> modelNames(Function<String, @Nullable String> environment) {
        return endpoint(environment) == null ? List.of() : Models.named(environment.apply("PLUMBLINE_AI_MODELS"));
    }

    private static @Nullable Models endpoint(Function<String, @Nullable String> environment) {
        return ChatCompletions.at(
                environment.apply("PLUMBLINE_AI_BASE_URL"),
                () -> requireNonNullElse(environment.apply("PLUMBLINE_AI_KEY"), ""));
    }

    public StageTools tools() {
        return new StageTools(renderer, new IsolatedReader(), models);
    }

    @Override
    public void close() {
        if (renderer != null) renderer.close();
    }
}
