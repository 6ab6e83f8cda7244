package dev.plumbline.core.stage;

import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What the optional stages found.
 *
 * @param screenshots base64 JPEGs by hash, for the pages of {@link #mostChanged}
 */
public record StageResults(
        List<Rendering> rendered,
        List<DocumentFacts> documents,
        List<AiAnswer> aiAnswers,
        Map<String, String> screenshots) {
    private static final int SHOWN = 10;

    /** The pages to which scripts add most. */
    public List<Rendering> mostChanged() {
        return rendered.stream()
                .filter(page -> page.problem() == null)
                .sorted(Comparator.comparingInt(page -> -page.wordsAdded()))
                .limit(SHOWN)
                .toList();
    }

    public StageResults withScreenshots(Function<String, Optional<byte[]>> evidence) {
        Map<String, String> pictures = new LinkedHashMap<>();
        for (Rendering page : mostChanged()) {
            String hash = page.screenshot();
            if (hash != null)
                evidence.apply(hash)
                        .ifPresent(
                                jpeg -> pictures.put(hash, Base64.getEncoder().encodeToString(jpeg)));
        }
        return new StageResults(rendered, documents, aiAnswers, pictures);
    }

    public long pagesRendered() {
        return rendered.stream().filter(page -> page.problem() == null).count();
    }

    public long documentsRead() {
        return documents.stream().filter(document -> document.problem() == null).count();
    }
}
