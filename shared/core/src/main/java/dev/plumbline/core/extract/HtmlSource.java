package dev.plumbline.core.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.fetch.Headers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.core5.http.ContentType;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** The bytes of a page, and the encoding that they declare. */
final class HtmlSource {
    private static final int PRESCANNED_BYTES = 1024;
    private static final Pattern META_CHARSET =
            Pattern.compile("<meta\\s[^<>]*?charset\\s*=\\s*[\"']?\\s*([\\w-]+)", Pattern.CASE_INSENSITIVE);

    /** Browsers read these labels as their supersets, and pages rely on it. */
    private static final Map<String, String> AS_BROWSERS_READ = Map.of(
            "ISO-8859-1", "windows-1252",
            "US-ASCII", "windows-1252",
            "Shift_JIS", "windows-31j",
            "GB2312", "GB18030",
            "EUC-KR", "x-windows-949");

    private final Headers headers;
    private final byte[] bytes;
    private final @Nullable Charset declared;

    HtmlSource(Headers headers, byte[] bytes) {
        this.headers = headers;
        this.bytes = bytes;
        Charset named = inHeader();
        if (named == null) named = inMeta();
        declared = named == null ? null : Charset.forName(AS_BROWSERS_READ.getOrDefault(named.name(), named.name()));
    }

    private @Nullable Charset inHeader() {
        String header = headers.first("content-type");
        if (header == null || !header.contains("=")) return null;
        try {
            ContentType type = ContentType.parseLenient(header);
            return type == null ? null : type.getCharset();
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    private @Nullable Charset inMeta() {
        Matcher meta = META_CHARSET.matcher(asLatin1(PRESCANNED_BYTES));
        Charset named = meta.find() ? Charset.forName(meta.group(1), null) : null;
        // Text that could be read as ASCII is not UTF-16, whatever it says.
        return named != null && named.name().startsWith("UTF-16") ? UTF_8 : named;
    }

    Document parse() {
        return parse(bytes.length);
    }

    /** The document as it would be if the file ended there. A byte order mark outranks what is declared. */
    Document parse(int length) {
        try {
            return Jsoup.parse(
                    new ByteArrayInputStream(bytes, 0, length), declared == null ? null : declared.name(), "");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    int length() {
        return bytes.length;
    }

    String text(Charset charset) {
        return new String(bytes, charset);
    }

    /** One char for each byte, so that an index is an offset. */
    String asLatin1(int longest) {
        return new String(bytes, 0, Math.min(bytes.length, longest), ISO_8859_1);
    }

    boolean isXhtml() {
        return headers.mediaType().equals("application/xhtml+xml");
    }

    boolean declaresCharset() {
        if (declared != null || isXhtml()) return true;
        String start = asLatin1(3);
        return start.equals("\u00ef\u00bb\u00bf")
                || start.startsWith("\u00ff\u00fe")
                || start.startsWith("\u00fe\u00ff");
    }
}
