package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;

/**
 * A subresource that a browser would request for the page.
 *
 * @param blocking a classic script in the head with neither async nor defer
 * @param legacyOnly a {@code nomodule} script, which current browsers skip
 */
public record Load(Kind kind, Url url, boolean blocking, boolean legacyOnly) {
    public enum Kind {
        SCRIPT,
        STYLESHEET,
        FRAME,
        /** A preloaded font. */
        FONT,
        /** An {@code object} or {@code embed}. */
        OBJECT,
        /** Audio, video, a poster or an icon. */
        MEDIA
    }

    public boolean isCode() {
        return kind == Kind.SCRIPT || kind == Kind.STYLESHEET;
    }
}
