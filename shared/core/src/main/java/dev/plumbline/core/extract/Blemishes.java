package dev.plumbline.core.extract;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds filler, unrendered template tokens and wrongly decoded characters in prose. */
final class Blemishes {
    private static final int CONTEXT = 30;
    private static final Pattern TOKEN = Pattern.compile("\\{\\{\\{? ?[A-Za-z_$.][\\w.$|: -]{0,60}}}");

    /** What windows-1252 makes of the UTF-8 continuation bytes from 0x80 to 0x9f. */
    private static final String LOW_CONTINUATIONS = "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ";

    private final boolean clientTemplates;
    private @Nullable String placeholder;
    private @Nullable String garbledSample;
    private int garbled;

    Blemishes(boolean clientTemplates) {
        this.clientTemplates = clientTemplates;
    }

    void scanLabel(String label) {
        if (placeholder == null && label.equalsIgnoreCase("lorem ipsum")) placeholder = label;
        scan(label.toCharArray(), 0, label.length());
    }

    void scan(char[] chars, int from, int to) {
        for (int i = from; i < to; i++) {
            char c = chars[i];
            if (c >= 0xc2) {
                if (isGarbled(chars, i, from, to) && garbled++ == 0) garbledSample = around(chars, i, from, to);
            } else if ((c == '{' || c == '[' || (c | 0x20) == 'l') && i + 4 < to && placeholder == null) {
                if (isPlaceholder(chars, i, to)) placeholder = around(chars, i, from, to);
            }
        }
    }

    private boolean isPlaceholder(char[] chars, int at, int to) {
        return switch (chars[at]) {
            case '{' ->
                !clientTemplates
                        && chars[at + 1] == '{'
                        && TOKEN.matcher(ahead(chars, at, to)).lookingAt();
            case '[' -> chars[at + 2] == 'b' && ahead(chars, at, to).startsWith("[object Object]");
            // The third word tells filler from a sentence about filler.
            default ->
                (chars[at + 2] | 0x20) == 'r'
                        && (chars[at + 4] | 0x20) == 'm'
                        && Strings.startsWithIgnoreCase(ahead(chars, at, to), "lorem ipsum dolor");
        };
    }

    private static boolean isGarbled(char[] chars, int at, int from, int to) {
        char c = chars[at];
        if (c == '\ufffd') return true;
        if (at + 1 == to || !isContinuation(chars[at + 1])) return false;
        if (c >= 0xe2 && c <= 0xef) return at + 2 < to && isContinuation(chars[at + 2]) && chars[at + 1] != '\u00a0';
        // In “IRMÃ” the capital and the quotation mark are both meant.
        boolean endsCapitals = at - 2 >= from && isAsciiCapital(chars[at - 1]) && isAsciiCapital(chars[at - 2]);
        return "ÂÃÅÐÑ".indexOf(c) >= 0 && !endsCapitals;
    }

    private static boolean isAsciiCapital(char c) {
        return c >= 'A' && c <= 'Z';
    }

    private static boolean isContinuation(char c) {
        return c >= 0x80 && (c <= 0xbf || LOW_CONTINUATIONS.indexOf(c) >= 0);
    }

    private static String ahead(char[] chars, int at, int to) {
        return Strings.collapse(new String(chars, at, Math.min(to - at, 80)));
    }

    private static String around(char[] chars, int at, int from, int to) {
        int start = Math.max(from, at - CONTEXT);
        if (Character.isLowSurrogate(chars[start])) start++;
        return Strings.tidy(new String(chars, start, Math.min(to - start, CONTEXT * 4)), CONTEXT * 3);
    }

    @Nullable
    String placeholder() {
        return placeholder;
    }

    int garbled() {
        return garbled;
    }

    @Nullable
    String garbledSample() {
        return garbledSample;
    }
}
