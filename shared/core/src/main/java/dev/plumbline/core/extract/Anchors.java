package dev.plumbline.core.extract;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ids and anchor names of a page, as sorted 32-bit hashes: a reference page has thousands. A collision can hide a
 * missing fragment but never invent one.
 */
public final class Anchors {
    private final int[] hashes;

    Anchors(int[] unsorted) {
        hashes = unsorted;
        Arrays.sort(hashes);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Anchors ofStored(byte[] stored) {
        int[] hashes = new int[stored.length / Integer.BYTES];
        ByteBuffer.wrap(stored).asIntBuffer().get(hashes);
        return new Anchors(hashes);
    }

    @JsonValue
    byte[] stored() {
        ByteBuffer bytes = ByteBuffer.allocate(hashes.length * Integer.BYTES);
        bytes.asIntBuffer().put(hashes);
        return bytes.array();
    }

    /** Whether an element has exactly this id or anchor name. The caller does any percent-decoding. */
    public boolean contains(String name) {
        return Arrays.binarySearch(hashes, name.hashCode()) >= 0;
    }

    public int size() {
        return hashes.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Anchors anchors && Arrays.equals(hashes, anchors.hashes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(hashes);
    }
}
