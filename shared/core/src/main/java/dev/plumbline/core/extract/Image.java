package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code img} element. Identical ones are listed once.
 *
 * @param sources every http address in its src, its srcset and its picture's sources; the one a phone would pick is first
 * @param alt null when the attribute is absent
 * @param needsNoAlt it has an ARIA name, or is marked as decoration, or is hidden
 * @param tiny it declares a size of an icon or a tracking pixel
 * @param sized it reserves its space with width and height, or an inline style
 * @param modernOffered a source is declared or named as WebP or AVIF
 * @param scriptOnly the address in its {@code data-src}, when it has no real source and no noscript copy
 */
public record Image(
        List<Url> sources,
        @Nullable String alt,
        boolean needsNoAlt,
        boolean tiny,
        boolean sized,
        boolean modernOffered,
        boolean inContent,
        @Nullable String scriptOnly) {
    /** What a phone would load; null for inline data, or with no source at all. */
    public @Nullable Url picked() {
        return sources.isEmpty() ? null : sources.getFirst();
    }
}
