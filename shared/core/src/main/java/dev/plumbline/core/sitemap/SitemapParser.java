package dev.plumbline.core.sitemap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.Gzip;
import dev.plumbline.core.extract.BodySample;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Reads a sitemap of any format, gzipped or not, and keeps what it can of a faulty one. */
public final class SitemapParser {
    private SitemapParser() {}

    /**
     * Parses at most {@code cap} bytes, after unpacking.
     *
     * @param cut whether the download already stopped short of the file's end
     */
    public static SitemapFile parse(byte[] file, boolean cut, int cap) {
        byte[] bytes = file;
        boolean truncated = cut;
        if (Gzip.isGzip(file)) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
                bytes = in.readNBytes(cap);
                truncated = in.read() >= 0;
            } catch (IOException damaged) {
                return new SitemapFile(
                        SitemapFile.Format.UNKNOWN, List.of(), cut ? null : "The gzip data is damaged.", false, false);
            }
        }
        if (BodySample.of(bytes).html()) return new SitemapFile(SitemapFile.Format.HTML, List.of(), null, false, true);
        Listing listing = new Listing(truncated, truncated && cap == Limits.SITEMAP_BYTES);
        int start = contentStart(bytes);
        // UTF-16 starts with a byte order mark, which only the XML reader understands.
        if (start < bytes.length
                && (bytes[start] == '<' || bytes[start] == (byte) 0xFF || bytes[start] == (byte) 0xFE)) {
            return new XmlSitemap(listing).read(new ByteArrayInputStream(bytes, start, bytes.length - start));
        }
        return text(new String(bytes, start, bytes.length - start, UTF_8), truncated, listing);
    }

    private static SitemapFile text(String text, boolean truncated, Listing listing) {
        String wholeLines = truncated ? text.substring(0, text.lastIndexOf('\n') + 1) : text;
        wholeLines
                .lines()
                .filter(line -> !line.isBlank())
                .takeWhile(_ -> !listing.isOverfull())
                .forEach(line -> listing.add(line, null, List.of()));
        if (text.isBlank()) listing.fault("The file is empty.");
        return listing.as(listing.isEmpty() ? SitemapFile.Format.UNKNOWN : SitemapFile.Format.TEXT);
    }

    /** Search engines pass over a byte order mark and white space before the XML declaration. */
    private static int contentStart(byte[] bytes) {
        int start = bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB ? 3 : 0;
        while (start < bytes.length && Character.isWhitespace(bytes[start])) start++;
        return start;
    }
}
