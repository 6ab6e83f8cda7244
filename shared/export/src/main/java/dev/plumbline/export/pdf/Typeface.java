package dev.plumbline.export.pdf;

import dev.plumbline.core.base.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** Liberation Sans, with WenQuanYi Micro Hei for Chinese, Japanese and Korean. Only the glyphs used are embedded. */
final class Typeface {
    private final PDDocument document;
    private final Face latin;
    private @Nullable Face cjk;
    private final Map<Integer, Glyph> glyphs = new HashMap<>();

    private record Face(TrueTypeFont file, PDType0Font font) {
        boolean has(int character) throws IOException {
            return file.getUnicodeCmapLookup().getGlyphId(character) != 0;
        }
    }

    /** The width is in thousandths of the font's size. */
    record Glyph(PDType0Font font, String text, float width) {}

    Typeface(PDDocument document) throws IOException {
        this.document = document;
        this.latin = face(new TTFParser()
                .parse(new RandomAccessReadBuffer(Resources.bytes(
                        PDDocument.class, "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"))));
    }

    /** A character that neither font has is shown as a box. */
    Glyph glyph(int character) throws IOException {
        Glyph known = glyphs.get(character);
        if (known != null) return known;
        Face face = latin.has(character) ? latin : cjk();
        String text = face.has(character) ? Character.toString(character) : "□";
        Glyph glyph = new Glyph(face.font(), text, face.font().getStringWidth(text));
        glyphs.put(character, glyph);
        return glyph;
    }

    private Face cjk() throws IOException {
        if (cjk == null)
            cjk = face(new TrueTypeCollection(
                            new ByteArrayInputStream(Resources.bytes(Typeface.class, "wqy-microhei.ttc")))
                    .getFontByName("WenQuanYiMicroHei"));
        return cjk;
    }

    private Face face(TrueTypeFont file) throws IOException {
        // A ligature would keep "fi" from being found or copied.
        file.setEnableGsub(false);
        return new Face(file, PDType0Font.load(document, file, true));
    }
}
