package dev.plumbline.core.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.extract.VisibleText;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.url.Url;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A PDF or Office file of the site.
 *
 * @param problem why it could not be read
 * @param language as the file declares it, or else its Content-Language
 * @param textHash names the stored text
 */
public record DocumentFacts(
        Url url,
        String contentType,
        @Nullable String problem,
        @Nullable String title,
        @Nullable String language,
        int words,
        @Nullable String textHash) {

    /** {@code keep} stores evidence and names it. */
    public static DocumentFacts of(Url url, Headers headers, DocumentReader.Text read, Function<byte[], String> keep) {
        return new DocumentFacts(
                url,
                headers.mediaType(),
                read.problem(),
                read.title(),
                read.language() != null ? read.language() : headers.first("content-language"),
                VisibleText.countWords(read.text()),
                read.problem() == null ? keep.apply(read.text().getBytes(UTF_8)) : null);
    }
}
