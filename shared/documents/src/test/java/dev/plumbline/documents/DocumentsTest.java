package dev.plumbline.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.stage.DocumentFacts;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.TestAudit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.junit.jupiter.api.Test;

class DocumentsTest {
    private static final String PDF = "application/pdf";

    @Test
    void eachDocumentIsReadAndABadOneCostsItselfAlone() throws IOException {
        try (MockSite site = new MockSite()) {
            site.on("/", Reply.linksTo("/a.pdf", "/b.docx", "/c.xls", "/d.pdf", "/e.pdf", "/f.pdf", "/g.pdf", "/h.zip"))
                    .on("/a.pdf", Reply.of(PDF, pdf(null)))
                    .on("/b.docx", Reply.of("application/octet-stream", word()))
                    .on("/c.xls", Reply.of("application/vnd.ms-excel", sheet()).with("Content-Language", "nl"))
                    .on("/d.pdf", Reply.of(PDF, pdf("secret")))
                    .on("/e.pdf", Reply.of(PDF, "%PDF-1.7 and no more"))
                    .on("/f.pdf", Reply.of(PDF, inflating()))
                    .on("/g.pdf", Reply.of(PDF, new byte[Limits.DOCUMENT_BYTES + 1]))
                    .on("/h.zip", Reply.of("application/zip", word()));

            TestAudit audit = TestAudit.run(
                    TestAudit.settings(site).with(new Stages(false, true, List.of(), List.of())),
                    new StageTools(null, new IsolatedReader(), null));

            List<DocumentFacts> documents = audit.report().stages().documents();
            assertThat(documents)
                    .extracting(one ->
                            requireNonNullElse(one.problem(), one.title() + " " + one.language() + " " + one.words()))
                    .containsExactly(
                            "Preisliste de-DE 3",
                            "案内 ja 2",
                            "null nl 2",
                            "It needs a password.",
                            "It is damaged, inflates beyond reason, or is not a PDF or Office file.",
                            "Reading it takes more time or memory than one document may have.",
                            "It is larger than 30 MB.");
            assertThat(audit.audits()
                            .evidence(TestAudit.KEY, documents.getFirst().textHash())
                            .orElseThrow())
                    .asString(UTF_8)
                    .contains("Große Fahrt heute");
            assertThat(audit.report().issues()).extracting(Issue::id).doesNotContain("link-internal-broken");
        }
    }

    private static byte[] pdf(String password) throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            pdf.addPage(new PDPage());
            try (PDPageContentStream text = new PDPageContentStream(pdf, pdf.getPage(0))) {
                text.beginText();
                text.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 12);
                text.showText("Große Fahrt heute");
                text.endText();
            }
            pdf.getDocumentInformation().setTitle("Preisliste");
            pdf.getDocumentCatalog().setLanguage("de-DE");
            if (password != null) pdf.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
            return saved(pdf::save);
        }
    }

    /** A page whose one string inflates to 600 MB. */
    private static byte[] inflating() throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            pdf.addPage(new PDPage());
            PDStream contents = new PDStream(pdf);
            try (OutputStream out = new java.util.zip.DeflaterOutputStream(
                    contents.getCOSObject().createRawOutputStream(), new java.util.zip.Deflater(1))) {
                out.write('(');
                byte[] megabyte = "a".repeat(1 << 20).getBytes(UTF_8);
                for (int i = 0; i < 600; i++) out.write(megabyte);
            }
            contents.getCOSObject().setItem(COSName.FILTER, COSName.FLATE_DECODE);
            pdf.getPage(0).setContents(contents);
            return saved(pdf::save);
        }
    }

    private static byte[] word() throws IOException {
        try (XWPFDocument word = new XWPFDocument()) {
            word.createParagraph().createRun().setText("Harbour tours");
            word.getProperties().getCoreProperties().setTitle("案内");
            word.createStyles().setSpellingLanguage("ja");
            return saved(word::write);
        }
    }

    private static byte[] sheet() throws IOException {
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            book.createSheet("Prijzen").createRow(0).createCell(0).setCellValue("Rondvaart");
            return saved(book::write);
        }
    }

    private static byte[] saved(org.apache.commons.io.function.IOConsumer<OutputStream> save) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        save.accept(file);
        return file.toByteArray();
    }
}
