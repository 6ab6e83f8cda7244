package dev.plumbline.export.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TableWriterTest {
    private static byte[] written(Function<OutputStream, TableWriter> open, Object... column) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (TableWriter writer = open.apply(out)) {
            writer.table("Pages", List.of("n", "value"));
            for (Object cell : column) {
                writer.row(1, cell);
            }
        }
        return out.toByteArray();
    }

    @Test
    void csvDefusesFormulasAndLeavesNumbersAlone() throws IOException {
        byte[] csv = written(CsvWriter::toPipe, "=1+1", "+x", "-x", "@x", "\t=x", -3, null, "a\u001b[2J");

        assertThat(ReadBack.csv(csv))
                .extracting(List::getLast)
                .containsExactly("value", "'=1+1", "'+x", "'-x", "'@x", "' =x", "-3", "", "a [2J");
    }

    @Test
    void onlyAFileHasAByteOrderMark() throws IOException {
        assertThat(written(CsvWriter::toFile)).startsWith(0xef, 0xbb, 0xbf, 'n');
        assertThat(written(CsvWriter::toPipe)).startsWith('n');
    }

    @Property(tries = 200, seed = "1")
    void csvGivesBackTextThatIsNoFormula(@ForAll("awkwardText") String text) throws IOException {
        String cell = "a" + text + "z";

        assertThat(ReadBack.csv(written(CsvWriter::toFile, cell)).get(1)).containsExactly("1", cell);
    }

    @Provide
    Arbitrary<String> awkwardText() {
        return Arbitraries.strings().withChars("\",;\n =é東\\'").ofMaxLength(12);
    }

    @Test
    void xlsxKeepsTypesAndText() throws IOException {
        byte[] xlsx = written(XlsxWriter::new, "=1+1", "Café 東京 <&>", 2.5, true, "_x0041_", "a\0b");

        assertThat(ReadBack.xlsx(xlsx).get("Pages"))
                .extracting(List::getLast)
                .containsExactly("value", "=1+1", "Café 東京 <&>", 2.5, true, "_x0041_", "a b");
    }

    @Test
    void xlsxCutsACellToWhatExcelOpens() throws IOException {
        Object cell = ReadBack.xlsx(written(XlsxWriter::new, "x".repeat(40_000)))
                .get("Pages")
                .get(1)
                .get(1);

        assertThat(cell).asString().hasSize(32_767).endsWith("…");
    }

    @Test
    void aLongTableGoesOnInAnotherSheet() throws IOException {
        Object[] cells = IntStream.range(0, 1500).mapToObj(i -> "row " + i).toArray();

        var sheets = ReadBack.xlsx(written(out -> new XlsxWriter(out, 1001), cells));

        assertThat(sheets.get("Pages")).hasSize(1001).last().isEqualTo(List.of(1.0, "row 999"));
        assertThat(sheets.get("Pages 2")).hasSize(501).startsWith(List.of("n", "value"), List.of(1.0, "row 1000"));
    }
}
