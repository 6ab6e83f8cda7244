package dev.plumbline.core.store;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.util.Arrays;

/** What is stored is compressed with Zstandard at level 1, which takes under half of gzip's time. */
public final class Compression {
    private static final byte[] MAGIC = {0x28, (byte) 0xb5, 0x2f, (byte) 0xfd};

    private Compression() {}

    public static byte[] compress(byte[] bytes) {
        try (ZstdCompressCtx zstd = new ZstdCompressCtx()) {
            return zstd.setLevel(1).setChecksum(true).compress(bytes);
        }
    }

    /** For data that we compressed ourselves: there is no cap on its size. */
    public static byte[] expand(byte[] compressed) {
        return Zstd.decompress(compressed);
    }

    public static boolean startsAt(byte[] bytes, int offset) {
        int end = offset + MAGIC.length;
        return bytes.length >= end && Arrays.equals(bytes, offset, end, MAGIC, 0, MAGIC.length);
    }
}
