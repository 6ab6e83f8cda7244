package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * A {@code link} element or an entry of the Link header that names another version or part of the page.
 *
 * @param href as written, trimmed
 * @param target resolved and without its fragment; null if it is no http or https address
 * @param hreflang as written, for {@link Kind#HREFLANG}
 * @param qualifier for a canonical, the attribute (hreflang, lang, media or type) that makes Google ignore it
 */
public record Relation(
        Kind kind,
        Source source,
        String href,
        @Nullable Url target,
        @Nullable String hreflang,
        @Nullable String qualifier) {
    public enum Kind {
        CANONICAL,
        HREFLANG,
        NEXT,
        PREV
    }

    /** Whether it was written with both a scheme and a host. */
    public boolean isAbsolute() {
        return Strings.startsWithIgnoreCase(href, "http://") || Strings.startsWithIgnoreCase(href, "https://");
    }
}
