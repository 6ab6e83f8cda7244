package dev.plumbline.core.extract;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of the document.
 *
 * @param charsetDeclared by a byte order mark, the Content-Type header, or within the first 1,024 bytes
 * @param quirks whether a browser would lay it out in quirks mode
 * @param baseFault what is wrong with its {@code base} elements
 * @param earlyHeadEnd what ended the head before its metadata did
 * @param elements how many there are, leaving out the insides of SVG, MathML, templates and code samples
 * @param depth the deepest nesting of those
 * @param scripts how many scripts run, inline ones too
 * @param emptyBody whether the body has no text and no elements
 * @param emptyMount an empty element of the kind that a JavaScript framework fills, such as {@code <div id="root">}
 * @param interactive whether the content has a form field, a player, a canvas or a frame
 * @param pastIndexLimit the key tags and links that stand past {@link #INDEX_LIMIT_BYTES}
 */
public record Markup(
        boolean charsetDeclared,
        boolean quirks,
        @Nullable String baseFault,
        @Nullable EarlyHeadEnd earlyHeadEnd,
        int elements,
        int depth,
        int scripts,
        boolean emptyBody,
        @Nullable String emptyMount,
        boolean interactive,
        List<String> pastIndexLimit) {
    /** How much of an HTML file Googlebot reads. */
    public static final int INDEX_LIMIT_BYTES = 2 * 1024 * 1024;

    /** The element or text that a head may not hold, and the first tag that it pushed into the body. */
    public record EarlyHeadEnd(String culprit, String displaced) {}

    /** What a script leaves of the mount is all that rendering changes here: the rest describes the file. */
    public Markup withEmptyMount(@Nullable String other) {
        return new Markup(
                charsetDeclared,
                quirks,
                baseFault,
                earlyHeadEnd,
                elements,
                depth,
                scripts,
                emptyBody && other != null,
                other,
                interactive,
                pastIndexLimit);
    }
}
