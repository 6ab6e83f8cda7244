package dev.plumbline.core.robots;

import org.jspecify.annotations.Nullable;

/**
 * A path being matched. It is searched plainly until that has cost too much and then through an index, so that a file
 * of wildcards costs its own length, not its length times the path's.
 */
final class PathText {
    private static final long PLAIN_COMPARISONS = 200_000;

    private final String text;
    private long comparisons;
    private @Nullable SubstringIndex index;

    PathText(String pathAndQuery) {
        text = RobotsParser.withUpperCaseEscapes(pathAndQuery);
    }

    String text() {
        return text;
    }

    /** Where the first occurrence that starts at or after {@code from} ends; -1 if there is none. */
    int endOfFirst(String literal, int from) {
        if (literal.isEmpty()) return from;
        if (literal.length() > text.length() - from) return -1;
        comparisons += (long) (text.length() - from) * literal.length();
        if (comparisons < PLAIN_COMPARISONS) {
            int start = text.indexOf(literal, from);
            return start < 0 ? -1 : start + literal.length();
        }
        if (index == null) index = new SubstringIndex(text);
        return index.endOfFirst(literal, from);
    }
}
