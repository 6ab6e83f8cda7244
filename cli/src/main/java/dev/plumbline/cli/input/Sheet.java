package dev.plumbline.cli.input;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.base.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/** The rows of a list, whether it was saved as text, CSV or XLSX. */
final class Sheet {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');
    private static final int SAMPLE_ROWS = 200;
    private static final int MOST_CELLS = 5_000_000;

    private Sheet() {}

    /** Of several separators or sheets, the one that shows the most addresses is meant. */
    static List<List<String>> read(byte[] file) {
        String start = new String(file, 0, Math.min(4, file.length), StandardCharsets.ISO_8859_1);
        if (start.equals("\u00d0\u00cf\u0011\u00e0"))
            throw new BadInput("This is an old or password-protected Excel file; save it as plain .xlsx or CSV.");
        if (start.equals("PK\u0003\u0004")) return ofWorkbook(file);
        String text = UserFile.text(file);
        if (text.indexOf('\0') >= 0)
            throw new BadInput("The list is not UTF-8 text, CSV or XLSX; save it as one of those.");
        String sample =
                text.lines().filter(line -> !line.isBlank()).limit(SAMPLE_ROWS).collect(joining("\n"));
        char best = SEPARATORS.getFirst();
        long most = -1;
        for (char separator : SEPARATORS) {
            // A space also stands inside names and notes, so it separates only where nothing else does.
            long found = separator == ' ' && most > 0 ? 0 : addressesIn(split(sample, separator));
            if (found > most) {
                most = found;
                best = separator;
            }
        }
        return split(text, best);
    }

    /** A quotation mark that is never closed would swallow the lines after it, so it is then taken as text. */
    private static boolean quotesArePaired(String text) {
        return text.chars().filter(character -> character == '"').count() % 2 == 0;
    }

    private static long addressesIn(List<List<String>> rows) {
        return rows.stream()
                .limit(SAMPLE_ROWS)
                .flatMap(List::stream)
                .filter(AddressList::isAddress)
                .count();
    }

    private static List<List<String>> split(String text, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setQuote(quotesArePaired(text) ? Character.valueOf('"') : null)
                .setCommentMarker('#')
                .setLenientEof(true)
                .setTrailingData(true)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (var parser = format.parse(new StringReader(text))) {
            return capped(parser.stream().map(record -> List.of(record.values())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<List<String>> ofWorkbook(byte[] file) {
        List<List<List<String>>> sheets = new ArrayList<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(file))) {
            for (var sheet : workbook.getSheets().toList()) {
                try (var rows = sheet.openStream()) {
                    sheets.add(capped(rows.map(row -> IntStream.range(0, row.getCellCount())
                            .mapToObj(row::getCellText)
                            .toList())));
                }
            }
        } catch (BadInput tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException e) {
            throw new BadInput("The list is not a readable .xlsx workbook; save it as .xlsx or CSV.");
        }
        List<List<List<String>>> withAddresses =
                sheets.stream().filter(rows -> addressesIn(rows) > 0).toList();
        if (withAddresses.size() > 1)
            throw new BadInput(
                    withAddresses.size() + " sheets of the workbook hold addresses; save the one you mean as CSV.");
        return withAddresses.isEmpty() ? List.of() : withAddresses.getFirst();
    }

    private static List<List<String>> capped(Stream<List<String>> all) {
        List<List<String>> rows = new ArrayList<>();
        int cells = 0;
        for (Iterator<List<String>> each = all.iterator(); each.hasNext(); ) {
            List<String> row = each.next();
            cells += row.size() + 1;
            if (cells > MOST_CELLS) throw new BadInput("The list has more than 5,000,000 cells; split it.");
            if (row.stream().anyMatch(cell -> !cell.isBlank())) rows.add(row);
        }
        return rows;
    }
}
