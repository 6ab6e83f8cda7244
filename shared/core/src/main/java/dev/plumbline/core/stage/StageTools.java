package dev.plumbline.core.stage;

import org.jspecify.annotations.Nullable;

/** What one worker has for the optional stages. On AWS each tool lives in a different function. */
public record StageTools(
        @Nullable Renderer renderer,
        @Nullable DocumentReader reader,
        @Nullable Models models) {
    public static final StageTools NONE = new StageTools(null, null, null);

    public StageTools withoutRenderer() {
        return new StageTools(null, reader, models);
    }
}
