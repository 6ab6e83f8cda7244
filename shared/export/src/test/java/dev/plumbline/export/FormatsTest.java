package dev.plumbline.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.export.diff.Gate;
import dev.plumbline.export.table.Tables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Each export is read back by a reader that did not write it. */
class FormatsTest {
    private static final String TITLE = "=1+1 Crêpes 山の図書館 한국 <b>*x*</b> | [a](b)";
    private static final ScriptedSite SITE = ScriptedSite.site()
            .robots("User-agent: GPTBot\nDisallow: /")
            .page(
                    "/",
                    "<title>" + TITLE + "</title>",
                    ScriptedSite.links("/a", "/old", "/gone") + "<a href=/a>\u001b[31mRed</a>")
            .page("/a", "<title>" + TITLE + "</title>", "Other")
            .redirect("/old", 301, "/a")
            .status("/gone", 404);
    private static final Export EXPORT = Export.of(SITE.report()).withCrawl(SITE::crawl);

    @Test
    void csvHoldsEachTableAndNoFormula() throws IOException {
        assertThat(csv("pages"))
                .hasSize(4)
                .first()
                .satisfies(row -> assertThat(row).containsEntry("title", "'" + TITLE));
        assertThat(csv("issues"))
                .anySatisfy(row -> assertThat(row)
                        .containsEntry("url", "https://example.com/gone")
                        .containsEntry("sources", "https://example.com/"));
        assertThat(csv("links")).extracting(row -> row.get("status")).containsExactly("200", "301", "404");
        assertThat(csv("redirects"))
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("finalUrl", "https://example.com/a"));
        assertThat(csv("bots").getFirst())
                .containsEntry("token", "GPTBot")
                .containsEntry("line", "2")
                .containsEntry("pagesBlocked", "2");
    }

    @Test
    void xlsxKeepsATitleAsText() throws IOException {
        try (var workbook =
                new org.apache.poi.xssf.usermodel.XSSFWorkbook(new ByteArrayInputStream(written("xlsx", EXPORT)))) {
            assertThat(workbook).extracting(sheet -> sheet.getSheetName()).isEqualTo(Tables.NAMES);
            var title = workbook.getSheet("pages").getRow(1).getCell(4);
            assertThat(title.getCellType() + " " + title.getStringCellValue()).isEqualTo("STRING " + TITLE);
        }
    }

    @Test
    void popplerReadsThePdfsAccentsAndCjk() throws IOException {
        Process reader;
        try {
            reader = new ProcessBuilder("pdftotext", "-enc", "UTF-8", "-", "-").start();
        } catch (IOException missing) {
            throw new AssertionError("This test needs pdftotext; on Debian, apt install poppler-utils.", missing);
        }
        try (OutputStream in = reader.getOutputStream()) {
            in.write(written("pdf", EXPORT));
        }
        assertThat(new String(reader.getInputStream().readAllBytes(), UTF_8))
                .contains(
                        "Audit of example.com",
                        "Fix first",
                        "Crêpes",
                        "山の図書館",
                        "한국",
                        AccessRow.CAVEAT.substring(0, 30));
    }

    @Test
    void markdownAndHtmlShowMarkupAsText() throws IOException {
        var tables = List.of(org.commonmark.ext.gfm.tables.TablesExtension.create());
        String rendered = org.commonmark.renderer.html.HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(org.commonmark.parser.Parser.builder()
                        .extensions(tables)
                        .build()
                        .parse(text("md")));
        for (String html : List.of(rendered, text("html"))) {
            var document = org.jsoup.Jsoup.parse(html);
            assertThat(document.text()).contains(TITLE, "/gone", AccessRow.CAVEAT);
            assertThat(document.select("b, em, [href=b], [src]")).isEmpty();
        }
        assertThat(text("text")).contains("Fix first").doesNotContain("\u001b");
    }

    @Test
    void sarifHasAResultForEachOccurrence() throws IOException {
        JsonNode run = Json.MAPPER.readTree(written("sarif", EXPORT)).at("/runs/0");
        assertThat(run.path("results"))
                .hasSize(
                        EXPORT.report().issues().stream().mapToInt(Issue::count).sum())
                .allMatch(result -> Set.of("error", "warning", "note")
                        .contains(result.path("level").asText()));
        assertThat(run.at("/tool/driver/rules").findValuesAsText("id")).containsAll(run.findValuesAsText("ruleId"));
        assertThat(run.findValuesAsText("uri")).map(URI::create).contains(URI.create("https://example.com/gone"));
    }

    @Test
    void junitFailsWhatTheGateFails() throws Exception {
        var xml = javax.xml.parsers.DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(written("junit", EXPORT.withGate(new Gate(Severity.ERROR, Set.of())))));
        var path = javax.xml.xpath.XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate(
                        "concat(//@failures, ' ', //testcase[failure]/@name, ' ', count(//testcase) = //@tests, ' ', count(//skipped) = //@skipped)",
                        xml))
                .isEqualTo("1 link-internal-broken true true");
    }

    private static List<Map<String, String>> csv(String table) throws IOException {
        return new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(written("csv", EXPORT.withTable(table)))
                .readAll();
    }

    private static String text(String format) throws IOException {
        return new String(written(format, EXPORT), UTF_8);
    }

    private static byte[] written(String format, Export export) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Formats.named(format).write(export, out);
        return out.toByteArray();
    }
}
