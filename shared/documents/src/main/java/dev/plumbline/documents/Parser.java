package dev.plumbline.documents;

import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.stage.DocumentReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.extractor.ExtractorFactory;
import org.apache.poi.extractor.POITextExtractor;
import org.apache.poi.hpsf.SummaryInformation;
import org.apache.poi.ooxml.POIXMLDocument;
import org.apache.poi.ooxml.POIXMLProperties;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.jspecify.annotations.Nullable;

/** The process that {@link IsolatedReader} starts: a file on standard input, its text as JSON on standard output. */
public final class Parser {
    private static final int LONGEST_TEXT = 2_000_000;
    private static final int LONGEST_LABEL = 300;

    private Parser() {}

    public static void main(String[] args) throws IOException {
        PrintStream out = System.out;
        // Libraries log to standard output too.
        System.setOut(System.err);
        Json.MAPPER.writeValue(out, parse(System.in.readAllBytes()));
        out.flush();
    }

    private static DocumentReader.Text parse(byte[] file) {
        try {
            return switch (FileMagic.valueOf(file)) {
                case OOXML, OLE2 -> office(file);
                default -> pdf(file);
            };
        } catch (InvalidPasswordException | EncryptedDocumentException locked) {
            return DocumentReader.Text.unread("It needs a password.");
        } catch (IOException | RuntimeException | StackOverflowError broken) {
            return DocumentReader.Text.unread("It is damaged, inflates beyond reason, or is not a PDF or Office file.");
        }
    }

    private static DocumentReader.Text pdf(byte[] file) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(file)) {
            return text(
                    pdf.getDocumentInformation().getTitle(),
                    pdf.getDocumentCatalog().getLanguage(),
                    new PDFTextStripper().getText(pdf));
        }
    }

    private static DocumentReader.Text office(byte[] file) throws IOException {
        try (POITextExtractor office = ExtractorFactory.createExtractor(new ByteArrayInputStream(file))) {
            if (office.getDocument() instanceof POIXMLDocument modern) {
                POIXMLProperties.CoreProperties core = modern.getProperties().getCoreProperties();
                String ofStyles =
                        modern instanceof XWPFDocument word && word.getStyles() != null ? languageOf(word) : null;
                return text(
                        core.getTitle(),
                        core.getUnderlyingProperties().getLanguageProperty().orElse(ofStyles),
                        office.getText());
            }
            SummaryInformation summary =
                    office.getDocument() instanceof org.apache.poi.POIDocument old ? old.getSummaryInformation() : null;
            return text(summary == null ? null : summary.getTitle(), null, office.getText());
        }
    }

    /** Word keeps a document's language in its default style. */
    private static @Nullable String languageOf(XWPFDocument word) {
        return Optional.ofNullable(word.getStyles().getCtStyles().getDocDefaults())
                .map(defaults -> defaults.getRPrDefault())
                .map(run -> run.getRPr())
                .flatMap(run -> run.getLangList().stream().findFirst())
                .map(language -> language.getVal())
                .orElse(null);
    }

    private static DocumentReader.Text text(@Nullable String title, @Nullable String language, String text) {
        return new DocumentReader.Text(
                null, label(title), label(language), text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
    }

    private static @Nullable String label(@Nullable String value) {
        return value == null || value.isBlank()
                ? null
                : PlainText.oneLine(value.substring(0, Math.min(value.length(), LONGEST_LABEL)))
                        .strip();
    }
}
