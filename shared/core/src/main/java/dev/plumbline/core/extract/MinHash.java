package dev.plumbline.core.extract;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A one-permutation MinHash of a text's five-word shingles: each shingle falls into one of 256 bins, and a bin keeps one
 * byte of its smallest. The standard error of a similarity near 0.9 is about 0.02.
 */
public final class MinHash {
    /** Texts that are 90% alike share at least one band 999 times in 1,000. */
    public static final int BANDS = 21;

    private static final int BINS = 256;
    private static final int BINS_PER_BAND = BINS / BANDS;
    private static final int SHINGLE = 5;
    private static final long ODD = 0x9E3779B97F4A7C15L;

    /** Zero marks an empty bin. */
    private final byte[] bins;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    MinHash(byte[] bins) {
        this.bins = bins;
    }

    static MinHash of(int[] wordHashes, int count) {
        long[] smallest = new long[BINS];
        Arrays.fill(smallest, Long.MAX_VALUE);
        int length = Math.min(SHINGLE, count);
        for (int start = 0; length > 0 && start + length <= count; start++) {
            long hash = 0;
            for (int i = start; i < start + length; i++) hash = (hash + wordHashes[i]) * ODD;
            hash = mix(hash);
            int bin = (int) hash & (BINS - 1);
            smallest[bin] = Math.min(smallest[bin], hash >>> 8);
        }
        byte[] bins = new byte[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            if (smallest[bin] != Long.MAX_VALUE) bins[bin] = (byte) (1 + smallest[bin] % 255);
        }
        return new MinHash(bins);
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 32)) * ODD;
        return mixed ^ (mixed >>> 29);
    }

    /** The estimated Jaccard similarity, from 0 to 1; 0 if there is no text. */
    public double similarity(MinHash other) {
        int used = 0;
        int equal = 0;
        for (int bin = 0; bin < BINS; bin++) {
            if (bins[bin] == 0 && other.bins[bin] == 0) continue;
            used++;
            if (bins[bin] == other.bins[bin]) equal++;
        }
        return used == 0 ? 0 : (double) equal / used;
    }

    /** A key that similar texts are likely to share; 0 if the band is empty. */
    public long band(int band) {
        long key = 0;
        for (int bin = band * BINS_PER_BAND; bin < (band + 1) * BINS_PER_BAND; bin++) key = (key + bins[bin]) * ODD;
        return key;
    }

    @JsonValue
    byte[] stored() {
        return bins;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MinHash signature && Arrays.equals(bins, signature.bins);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bins);
    }
}
