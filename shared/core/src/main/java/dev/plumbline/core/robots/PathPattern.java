package dev.plumbline.core.robots;

/** A rule's pattern: {@code *} is any run of characters, and a final {@code $} the end of the path. */
final class PathPattern {
    private final int length;
    private final boolean anchored;
    private final String[] literals;

    PathPattern(String pattern) {
        length = pattern.length();
        anchored = pattern.endsWith("$");
        literals = (anchored ? pattern.substring(0, length - 1) : pattern).split("\\*", -1);
    }

    int length() {
        return length;
    }

    /** Taking the earliest place for each literal is always right, so nothing is ever tried twice. */
    boolean matches(String path) {
        if (!path.startsWith(literals[0])) return false;
        int at = literals[0].length();
        int last = literals.length - 1;
        if (last == 0) return !anchored || at == path.length();
        for (int i = 1; i < last; i++) {
            at = path.indexOf(literals[i], at);
            if (at < 0) return false;
            at += literals[i].length();
        }
        if (!anchored) return path.indexOf(literals[last], at) >= 0;
        return path.length() - literals[last].length() >= at && path.endsWith(literals[last]);
    }
}
