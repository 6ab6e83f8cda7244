package dev.plumbline.core.base;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the word that someone probably meant. */
public final class Spelling {
    private static final int LONGEST_COMPARED = 100;

    private Spelling() {}

    /** The refusal of an unknown word, such as: Unknown check "titel-missing"; did you mean "title-missing"? */
    public static BadInput unknown(String what, String word, Collection<String> valid) {
        return new BadInput("Unknown " + what + " \"" + word + "\"; did you mean \"" + nearest(word, valid) + "\"?");
    }

    public static String nearest(String word, Collection<String> valid) {
        return Collections.min(
                valid,
                Comparator.comparingInt((String candidate) -> distance(word, candidate))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** Levenshtein distance, ignoring case. */
    public static int distance(String one, String other) {
        String a = one.substring(0, Math.min(one.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        String b =
                other.substring(0, Math.min(other.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int substituted = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substituted, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
