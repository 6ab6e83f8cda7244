package dev.plumbline.export.pdf;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.base.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.jspecify.annotations.Nullable;

/** Sets wrapped text and bars down A4 pages. */
final class Flow implements java.io.Closeable {
    private static final float MARGIN = 54;
    private static final float WIDTH = PDRectangle.A4.getWidth() - 2 * MARGIN;
    private static final float LEADING = 1.42f;
    static final int INK = 0x1a2029;
    static final int MUTED = 0x5a626e;

    record Style(float size, int colour, boolean bold) {
        Style in(int other) {
            return new Style(size, other, bold);
        }
    }

    private final PDDocument document;
    private final Typeface typeface;
    private final String footer;
    private @Nullable PDPageContentStream page;
    private float top;

    Flow(PDDocument document, String footer) throws IOException {
        this.document = document;
        this.typeface = new Typeface(document);
        this.footer = footer;
    }

    /** Leaves a gap, and turns the page unless so much room is left after it. */
    void gap(float height, float needed) throws IOException {
        top -= height;
        if (page != null && top - needed >= MARGIN) return;
        close();
        PDPage next = new PDPage(PDRectangle.A4);
        document.addPage(next);
        page = new PDPageContentStream(document, next);
        top = PDRectangle.A4.getHeight() - MARGIN;
        draw(
                lines(footer + " · " + document.getNumberOfPages(), 8, WIDTH).getFirst(),
                new Style(8, MUTED, false),
                MARGIN,
                MARGIN - 24);
    }

    void text(float indent, Style style, String text) throws IOException {
        for (List<Typeface.Glyph> line : lines(text, style.size(), WIDTH - indent)) {
            gap(0, style.size() * LEADING);
            draw(line, style, MARGIN + indent, top - style.size());
            top -= style.size() * LEADING;
        }
    }

    /** A short label, which the next text stands beside. */
    void label(float indent, Style style, String text) throws IOException {
        gap(0, 2 * style.size() * LEADING);
        draw(lines(text, style.size(), WIDTH).getFirst(), style, MARGIN + indent, top - style.size());
    }

    /** A bar beside the next text. */
    void bar(float indent, float width, int colour) throws IOException {
        PDPageContentStream out = paint(colour);
        out.addRect(MARGIN + indent, top - 9.5f, width, 7);
        out.fill();
    }

    /** Breaks at spaces, and elsewhere only when a line has none, as in an address or in Japanese. */
    private List<List<Typeface.Glyph>> lines(String text, float size, float width) throws IOException {
        List<List<Typeface.Glyph>> lines = new ArrayList<>();
        List<Typeface.Glyph> line = new ArrayList<>();
        int afterSpace = 0;
        double used = 0;
        for (int character : PlainText.oneLine(text).codePoints().toArray()) {
            Typeface.Glyph glyph = typeface.glyph(character);
            if ((used + glyph.width()) * size / 1000 > width) {
                int end = afterSpace > line.size() / 2 ? afterSpace : line.size();
                lines.add(line.subList(0, end));
                line = new ArrayList<>(line.subList(end, line.size()));
                used = line.stream().mapToDouble(Typeface.Glyph::width).sum();
                afterSpace = 0;
            }
            line.add(glyph);
            used += glyph.width();
            if (character == ' ') afterSpace = line.size();
        }
        lines.add(line);
        return lines;
    }

    private void draw(List<Typeface.Glyph> line, Style style, float x, float y) throws IOException {
        PDPageContentStream out = paint(style.colour());
        out.setLineWidth(style.size() / 32);
        out.beginText();
        out.setRenderingMode(style.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
        out.newLineAtOffset(x, y);
        for (int start = 0, end = 0; start < line.size(); start = end) {
            while (end < line.size()
                    && line.get(end).font().equals(line.get(start).font())) end++;
            out.setFont(line.get(start).font(), style.size());
            out.showText(
                    line.subList(start, end).stream().map(Typeface.Glyph::text).collect(joining()));
        }
        out.endText();
    }

    private PDPageContentStream paint(int colour) throws IOException {
        PDPageContentStream out = requireNonNull(page);
        float red = (colour >> 16) / 255f;
        float green = (colour >> 8 & 255) / 255f;
        float blue = (colour & 255) / 255f;
        out.setNonStrokingColor(red, green, blue);
        out.setStrokingColor(red, green, blue);
        return out;
    }

    @Override
    public void close() throws IOException {
        if (page != null) page.close();
    }
}
