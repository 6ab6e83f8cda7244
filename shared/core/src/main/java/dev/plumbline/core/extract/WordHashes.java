package dev.plumbline.core.extract;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A text as one hash per word. A word is what stands between spaces, by its letters and digits in lower case; scripts
 * that are written without spaces go to ICU's dictionaries.
 */
final class WordHashes {
    /** A name in a language menu is one word, and is not worth loading the dictionaries for. */
    private static final int LONGEST_UNSPACED_WORD = 4;

    private static final char FIRST_UNSPACED = 0x0e00;
    private static final int SPACE = -1;
    private static final int PUNCTUATION = 0;
    private static final int[] FOLDED_ASCII =
            IntStream.range(0, 128).map(c -> fold((char) c)).toArray();

    private int[] hashes = new int[512];
    private int count;
    private @Nullable Segmenter segmenter;

    void add(char[] chars, int from, int to) {
        int start = from;
        int hash = 0;
        int unspaced = 0;
        for (int i = from; i <= to; i++) {
            char c = i < to ? chars[i] : ' ';
            int folded = c < FOLDED_ASCII.length ? FOLDED_ASCII[c] : fold(c);
            if (folded > PUNCTUATION) {
                hash = hash * 131 + folded;
                // The first test spares most letters a call that the quick compiler does not inline.
                if (c >= FIRST_UNSPACED && isUnspaced(c)) unspaced++;
            } else if (folded == SPACE) {
                if (unspaced > LONGEST_UNSPACED_WORD) segment(new String(chars, start, i - start));
                else if (hash != 0) addWord(hash);
                start = i + 1;
                hash = 0;
                unspaced = 0;
            }
        }
    }

    /** A letter or digit in lower case, else {@link #SPACE} or {@link #PUNCTUATION}. */
    private static int fold(char c) {
        if (Strings.isSpace(c)) return SPACE;
        return Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : PUNCTUATION;
    }

    /** Thai, Lao, Myanmar, Khmer, kana and Han. */
    private static boolean isUnspaced(char c) {
        return (c >= FIRST_UNSPACED && c <= 0x0eff)
                || (c >= 0x1000 && c <= 0x109f)
                || (c >= 0x1780 && c <= 0x17ff)
                || (c >= 0x3040 && c <= 0x9fff);
    }

    private void segment(String text) {
        if (segmenter == null) segmenter = new Segmenter();
        segmenter.addWords(text, this);
    }

    private void addWord(int hash) {
        if (count == hashes.length) hashes = Arrays.copyOf(hashes, count * 2);
        hashes[count++] = hash;
    }

    int count() {
        return count;
    }

    long hash() {
        long hash = count;
        for (int i = 0; i < count; i++) hash = Long.rotateLeft((hash ^ hashes[i]) * 0x9E3779B97F4A7C15L, 29);
        return hash;
    }

    MinHash signature() {
        return MinHash.of(hashes, count);
    }

    /** A class of its own, so that ICU is loaded only for a page that needs it. */
    private static final class Segmenter {
        private final BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);

        void addWords(String text, WordHashes into) {
            breaks.setText(text);
            for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
                if (Character.isLetterOrDigit(text.codePointAt(start))) {
                    into.addWord(Strings.lower(text.substring(start, end)).hashCode());
                }
            }
        }
    }
}
