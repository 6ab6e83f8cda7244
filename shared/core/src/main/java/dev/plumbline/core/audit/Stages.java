package dev.plumbline.core.audit;

import java.util.List;

/**
 * The optional stages of a deep audit.
 *
 * @param aiModels those that were configured when the audit was ordered
 */
public record Stages(boolean render, boolean documents, List<String> aiQuestions, List<String> aiModels) {
    public static final Stages NONE = new Stages(false, false, List.of(), List.of());

    /** One question to one model. */
    public record Ask(String question, String model) {}

    public List<Ask> asks() {
        return aiQuestions.stream()
                .flatMap(question -> aiModels.stream().map(model -> new Ask(question, model)))
                .toList();
    }

    public boolean any() {
        return render || documents || !aiQuestions.isEmpty();
    }
}
