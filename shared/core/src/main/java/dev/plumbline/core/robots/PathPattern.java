package dev.plumbline.core.robots;

/** A rule's pattern: {@code *} is any run of characters, and a final {@code $} the end of the path. */
final class PathPattern {
    private final boolean anchored;
    private final String[] literals;

    PathPattern(String pattern) {
        anchored = pattern.endsWith("$");
        literals = (anchored ? pattern.substring(0, pattern.length() - 1) : pattern).split("\\*", -1);
    }

    /** What every matching path starts with. */
    String prefix() {
        return literals[0];
    }

    /** Taking the earliest place for each literal is always right, so nothing is ever tried twice. */
    boolean matches(PathText path) {
        String text = path.text();
        if (!text.startsWith(literals[0])) return false;
        int at = literals[0].length();
        int last = literals.length - 1;
        if (last == 0) return !anchored || at == text.length();
        for (int i = 1; i < last && at >= 0; i++) at = path.endOfFirst(literals[i], at);
        if (at < 0) return false;
        if (!anchored) return path.endOfFirst(literals[last], at) >= 0;
        return text.length() - literals[last].length() >= at && text.endsWith(literals[last]);
    }
}
