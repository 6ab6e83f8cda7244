package dev.plumbline.core.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the catalogue to the reference list of checks. */
class CatalogueConformance {
    @Test
    void hasEveryCheckWithItsCategoryAndSeverity() throws IOException {
        List<String> wanted =
                Files.readAllLines(Path.of(System.getProperty("plumbline.reference"), "checks.tsv")).stream()
                        .skip(1)
                        .map(line -> line.split("\t", -1))
                        .map(row -> row[0] + " " + row[1] + " " + row[2])
                        .toList();
        assertThat(Catalogue.list().stream().map(check -> check.id() + " " + check.category() + " " + check.severity()))
                .containsExactlyInAnyOrderElementsOf(wanted);
    }
}
