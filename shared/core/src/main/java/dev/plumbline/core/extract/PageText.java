package dev.plumbline.core.extract;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** All the text of a page in one buffer, divided into runs by the zone that each stands in. */
final class PageText {
    private static final int UNSEEN = Zone.HEAD | Zone.HIDDEN | Zone.NOSCRIPT;

    private char[] chars = new char[8192];
    private int length;
    private int[] runStarts = new int[64];
    private int[] runZones = new int[64];
    private int runs = 1;
    private boolean hasMain;

    void append(String text, int zone) {
        if (zone != runZones[runs - 1]) startRun(zone);
        if (!hasMain && Zone.any(zone, Zone.MAIN) && !Zone.any(zone, UNSEEN | Zone.CHROME)) hasMain = !text.isBlank();
        reserve(text.length());
        text.getChars(0, text.length(), chars, length);
        length += text.length();
    }

    /** Marks the edge of a block with a form feed, since a line feed in HTML is only a space. */
    void breakLine() {
        reserve(1);
        chars[length++] = '\f';
    }

    private void startRun(int zone) {
        if (runs == runStarts.length) {
            runStarts = Arrays.copyOf(runStarts, runs * 2);
            runZones = Arrays.copyOf(runZones, runs * 2);
        }
        runStarts[runs] = length;
        runZones[runs++] = zone;
    }

    private void reserve(int more) {
        if (length + more > chars.length) chars = Arrays.copyOf(chars, Math.max(chars.length * 2, length + more));
    }

    int length() {
        return length;
    }

    /** The buffer itself, for the loop that reads every char. */
    char[] chars() {
        return chars;
    }

    int runs() {
        return runs;
    }

    int start(int run) {
        return runStarts[run];
    }

    int end(int run) {
        return run + 1 < runs ? runStarts[run + 1] : length;
    }

    int zone(int run) {
        return runZones[run];
    }

    boolean isVisible(int run) {
        return !Zone.any(runZones[run], UNSEEN);
    }

    boolean isMain(int run) {
        return isVisible(run) && isMainZone(runZones[run]);
    }

    boolean isMainZone(int zone) {
        return Zone.isContent(zone) && (!hasMain || Zone.any(zone, Zone.MAIN));
    }

    /** The text since an offset, with its white space collapsed. */
    String since(int offset, int longest) {
        return between(offset, length, longest);
    }

    String between(int from, int to, int longest) {
        int start = from;
        while (start < to && Strings.isSpace(chars[start])) start++;
        return Strings.tidy(new String(chars, start, Math.min(to - start, longest * 4)), longest);
    }

    /** Hidden text too, with its white space collapsed. */
    String all() {
        return Strings.collapse(new String(chars, 0, length));
    }

    String visible() {
        return lines(this::isVisible);
    }

    String main() {
        return lines(this::isMain);
    }

    private String lines(IntPredicate wanted) {
        StringBuilder text = new StringBuilder();
        for (int run = 0; run < runs; run++) {
            if (wanted.test(run)) text.append(chars, start(run), end(run) - start(run));
            else text.append('\f');
        }
        return Arrays.stream(text.toString().split("\f"))
                .map(Strings::collapse)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
