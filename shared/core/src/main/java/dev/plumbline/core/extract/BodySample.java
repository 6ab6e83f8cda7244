package dev.plumbline.core.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the first bytes of a body show it to be.
 *
 * @param size of an image, if its header was among the bytes
 * @param botWall what shows that this is a firewall's challenge; see also {@link BotWall#inHeaders}
 */
public record BodySample(
        Family family, @Nullable ImageSize size, @Nullable String botWall) {
    private static final int SNIFFED_BYTES = 1024;

    public enum Family {
        EMPTY,
        HTML,
        XML,
        SVG,
        PNG,
        JPEG,
        GIF,
        WEBP,
        AVIF,
        PDF,
        /** Any other text, such as CSS, JavaScript or JSON. */
        TEXT,
        BINARY;

        public boolean isImage() {
            return this == SVG || this == PNG || this == JPEG || this == GIF || this == WEBP || this == AVIF;
        }
    }

    public static BodySample of(byte[] firstBytes) {
        Family family = family(new String(firstBytes, 0, Math.min(firstBytes.length, SNIFFED_BYTES), ISO_8859_1));
        return new BodySample(
                family,
                ImageSize.of(family, firstBytes),
                family == Family.HTML || family == Family.TEXT ? BotWall.inBody(firstBytes) : null);
    }

    public boolean html() {
        return family == Family.HTML;
    }

    private static Family family(String start) {
        if (start.isEmpty()) return Family.EMPTY;
        if (start.startsWith("\u0089PNG")) return Family.PNG;
        if (start.startsWith("\u00ff\u00d8\u00ff")) return Family.JPEG;
        if (start.startsWith("GIF87a") || start.startsWith("GIF89a")) return Family.GIF;
        if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) return Family.WEBP;
        if (start.startsWith("ftypavi", 4)) return Family.AVIF;
        if (start.startsWith("%PDF-")) return Family.PDF;
        if (start.indexOf('\0') >= 0) return Family.BINARY;
        return textFamily(Strings.lower(start.startsWith("\u00ef\u00bb\u00bf") ? start.substring(3) : start));
    }

    private static Family textFamily(String text) {
        String rest = text.stripLeading();
        boolean declaresXml = rest.startsWith("<?xml");
        while (rest.startsWith("<?") || rest.startsWith("<!--")) {
            String closer = rest.startsWith("<?") ? ">" : "-->";
            int end = rest.indexOf(closer);
            rest = end < 0 ? "" : rest.substring(end + closer.length()).stripLeading();
        }
        if (rest.startsWith("<svg") || rest.startsWith("<!doctype svg")) return Family.SVG;
        for (String opening : List.of("<!doctype html", "<html", "<head", "<body", "<title", "<meta", "<script")) {
            if (rest.startsWith(opening)) return Family.HTML;
        }
        return declaresXml || rest.startsWith("<urlset") || rest.startsWith("<rss") ? Family.XML : Family.TEXT;
    }
}
