package dev.plumbline.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.analysis.Analyzer;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.core.visit.Visit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** What it means for an audit that an earlier release stored to open whole. */
public final class StoredAudits {
    private StoredAudits() {}

    public static void unpack(Class<?> test, String archive, Path folder) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(test.getResourceAsStream("/stored/" + archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
    }

    /** A later release may add fields, but may lose or change none. */
    public static void assertKeeps(JsonNode now, Path then) throws IOException {
        assertKeeps("", now, Json.MAPPER.readTree(then.toFile()));
    }

    private static void assertKeeps(String path, JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertKeeps(path + "/" + field.getKey(), now.path(field.getKey()), field.getValue()));
        } else if (then.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(then.size());
            for (int i = 0; i < then.size(); i++) assertKeeps(path + "/" + i, now.get(i), then.get(i));
        } else {
            assertThat(now).as(path).isEqualTo(then);
        }
    }

    /** Every page has its HTML, and the visits still hold all that the checks need. */
    public static void assertWhole(Audits audits, String key) {
        Report report = audits.report(key).orElseThrow();
        Crawl crawl = audits.crawl(key).orElseThrow();
        assertThat(crawl.visits().get().filter(Visit::isPage))
                .hasSize(audits.state(key).orElseThrow().pages())
                .isNotEmpty()
                .allSatisfy(page -> assertThat(new String(
                                audits.evidence(key, page.content().hash()).orElseThrow(), UTF_8))
                        .contains("</html>"));
        assertThat(Analyzer.analyze(crawl, null).pages())
                .map(PageRow::url)
                .isEqualTo(report.pages().stream().map(PageRow::url).toList());
    }
}
