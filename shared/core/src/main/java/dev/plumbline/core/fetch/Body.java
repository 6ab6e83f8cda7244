package dev.plumbline.core.fetch;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.hc.client5.http.entity.DeflateInputStream;
import org.brotli.dec.BrotliInputStream;

/** A response body, decoded and cut at a cap on the decoded size. */
@SuppressWarnings("ArrayRecordComponent")
record Body(byte[] bytes, long wireBytes, boolean truncated, boolean drained) {
    static final Body NONE = new Body(new byte[0], 0, false, true);
    static final Body UNREAD = new Body(new byte[0], 0, true, false);

    private static final int MOST_CODINGS = 3;

    static Body read(InputStream wire, Headers headers, int cap) throws IOException {
        Counter counter = new Counter(wire);
        String[] codings = String.join(",", headers.all("content-encoding"))
                .toLowerCase(Locale.ROOT)
                .split(",", -1);
        if (codings.length > MOST_CODINGS) throw new IOException("Too many content codings");
        InputStream decoded = counter;
        try {
            for (String coding : Arrays.asList(codings).reversed()) decoded = decode(decoded, coding.strip());
            byte[] bytes = decoded.readNBytes(cap);
            boolean truncated = decoded.read() >= 0;
            // Bytes after the end of a compressed stream cut nothing off, but they spoil the connection.
            return new Body(bytes, counter.count, truncated, !truncated && counter.read() < 0);
        } catch (IOException e) {
            if (counter.count == 0 && counter.ended) return NONE; // An empty body may still name a coding.
            throw e;
        } finally {
            decoded.close();
        }
    }

    @SuppressWarnings("deprecation") // Its successor is a whole registry of codecs.
    private static InputStream decode(InputStream in, String coding) throws IOException {
        return switch (coding) {
            case "gzip", "x-gzip" -> new GZIPInputStream(in, 8192);
            case "deflate" -> new DeflateInputStream(in);
            case "br" -> new BrotliInputStream(in);
            case "zstd", "compress" -> throw new IOException("A coding that we did not offer");
            default -> in; // Browsers pass over labels such as "identity" and "utf-8".
        };
    }

    private static final class Counter extends FilterInputStream {
        long count;
        boolean ended;

        Counter(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = in.read(into, offset, length);
            if (read < 0) ended = true;
            else count += read;
            return read;
        }

        /** Closing the wire would read the rest of a body that may never end. */
        @Override
        public void close() {}
    }
}
