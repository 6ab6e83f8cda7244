package dev.plumbline.core.extract;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outline of a page.
 *
 * @param h1s those with text or an image's alt, up to 20
 * @param firstSkip the first place where the main content goes two or more levels deeper at once
 */
public record Headings(List<H1> h1s, int count, @Nullable Skip firstSkip) {
    /** One top-level heading; {@code hidden} also covers those in dialogs. */
    public record H1(String text, boolean hidden, boolean inContent) {}

    public record Skip(int from, int to, String text) {}

    /** The h1 that a reader would take for the page's own. */
    public @Nullable H1 main() {
        H1 best = null;
        for (H1 h1 : h1s) {
            if (h1.hidden()) continue;
            if (h1.inContent()) return h1;
            if (best == null) best = h1;
        }
        return best == null && !h1s.isEmpty() ? h1s.getFirst() : best;
    }
}
