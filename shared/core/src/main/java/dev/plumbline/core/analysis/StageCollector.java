package dev.plumbline.core.analysis;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.stage.AiAnswer;
import dev.plumbline.core.stage.DocumentFacts;
import dev.plumbline.core.stage.Rendering;
import dev.plumbline.core.stage.StageResults;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.core.visit.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the results of the optional stages as the visits stream by. */
final class StageCollector {
    private final List<Rendering> rendered = new ArrayList<>();
    private final List<DocumentFacts> documents = new ArrayList<>();
    private final Map<Stages.Ask, AiAnswer> answers = new HashMap<>();

    void take(Visit visit) {
        Visit.Content content = visit.content();
        if (content.rendering() != null) rendered.add(content.rendering().brief());
        if (content.document() != null) documents.add(content.document());
        AiAnswer answer = content.answer();
        if (answer != null) answers.put(new Stages.Ask(answer.question(), requireNonNull(answer.model())), answer);
    }

    @Nullable
    StageResults results(Crawl crawl) {
        Stages stages = crawl.settings().stages();
        return stages.any() ? new StageResults(rendered, documents, everyAnswer(stages), Map.of()) : null;
    }

    private List<AiAnswer> everyAnswer(Stages stages) {
        if (stages.aiModels().isEmpty())
            return stages.aiQuestions().stream()
                    .map(question -> AiAnswer.notMeasured(question, null, "No model is configured."))
                    .toList();
        return stages.asks().stream()
                .map(ask -> answers.getOrDefault(
                        ask,
                        AiAnswer.notMeasured(ask.question(), ask.model(), "The audit ended before this was asked.")))
                .toList();
    }
}
