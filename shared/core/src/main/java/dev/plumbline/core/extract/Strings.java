package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Small string operations of the walk, written without regular expressions because they run for many nodes. */
final class Strings {
    private Strings() {}

    static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00a0' || (c >= '\u2000' && (c <= '\u200a' || c == '\u202f' || c == '\u3000'));
    }

    /** Trimmed, with each run of white space as one space. */
    static String collapse(String text) {
        char[] chars = text.toCharArray();
        int length = 0;
        boolean gap = false;
        for (char c : chars) {
            if (isSpace(c)) {
                gap = length > 0;
            } else {
                if (gap) chars[length++] = ' ';
                chars[length++] = c;
                gap = false;
            }
        }
        return new String(chars, 0, length);
    }

    /** At most so many chars, and never half of a surrogate pair. */
    static String clip(String text, int longest) {
        if (text.length() <= longest) return text;
        return text.substring(0, Character.isHighSurrogate(text.charAt(longest - 1)) ? longest - 1 : longest);
    }

    /** A value from the page in the form in which it is stored. */
    static String tidy(String text, int longest) {
        return clip(collapse(text), longest);
    }

    static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** The words of an attribute such as {@code rel} or {@code class}, in lower case. */
    static List<String> tokens(String text) {
        if (text.isEmpty()) return List.of();
        List<String> tokens = new ArrayList<>(2);
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i < text.length() && text.charAt(i) > ' ') continue;
            if (i > start) tokens.add(lower(text.substring(start, i)));
            start = i + 1;
        }
        return tokens;
    }

    static boolean startsWithIgnoreCase(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
