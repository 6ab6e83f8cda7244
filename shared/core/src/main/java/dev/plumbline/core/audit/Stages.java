package dev.plumbline.core.audit;

import java.util.List;

/** The optional stages of a deep audit. */
public record Stages(boolean render, boolean documents, List<String> aiQuestions) {
    public static final Stages NONE = new Stages(false, false, List.of());
}
