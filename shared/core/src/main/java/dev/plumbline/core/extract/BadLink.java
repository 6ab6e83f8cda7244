package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * Something meant as a link that a crawler cannot follow as it was meant.
 *
 * @param written the href, or the attribute that stands in for one
 * @param target set only for a doubtful case such as {@code jdk.net/index.html}, which may be a real relative path: it
 *     is then among the page's links too, and is a fault only if that address turns out to be broken
 */
public record BadLink(Fault fault, String written, @Nullable Url target) {
    public enum Fault {
        UNPARSABLE,
        HOST_WITHOUT_SCHEME,
        EMAIL_WITHOUT_SCHEME,
        /** A {@code file:} address or a Windows path. */
        LOCAL_FILE,
        /** It navigates by script or router attribute alone. Toggles and buttons are not listed. */
        SCRIPTED
    }
}
