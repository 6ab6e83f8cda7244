package dev.plumbline.cli.input;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.access.job.ListEntry;
import dev.plumbline.core.base.BadInput;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the addresses in a list as people keep it: under a title and a header, in any column. */
public final class AddressList {
    private static final Pattern HEADER = Pattern.compile(
            "(?iu)([\\p{L}']+[ _-]){0,2}(domain|web ?site|site|url|host(name)?|home ?page|address|origin|page)s?([ _-]name)?:?");
    private static final Pattern FILE_NAME = Pattern.compile("(?i)[^/]*\\.(pdf|docx?|xlsx?|csv|txt|png|jpe?g)");
    private static final int SAMPLE_ROWS = 1_000;

    private final List<List<String>> rows;
    private final int firstAddressRow;

    private AddressList(List<List<String>> rows) {
        this.rows = rows;
        this.firstAddressRow = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).stream().anyMatch(AddressList::isAddress))
                .findFirst()
                .orElse(0);
    }

    /** The entries as typed, bad ones too. {@code column} is a header or a number from 1; null has it worked out. */
    public static List<String> read(byte[] file, @Nullable String column) {
        List<List<String>> rows = Sheet.read(file);
        if (column == null && rows.size() == 1)
            return rows.getFirst().stream()
                    .filter(cell -> !cell.isBlank() && !HEADER.matcher(cell).matches())
                    .toList();
        AddressList list = new AddressList(rows);
        return list.entries(column == null ? list.addressColumn() : list.named(column));
    }

    static boolean isAddress(String cell) {
        String text = cell.strip();
        if (text.chars().anyMatch(Character::isWhitespace)
                || FILE_NAME.matcher(text).matches()) return false;
        return text.startsWith("/") || ListEntry.of(text).site() != null;
    }

    private List<String> entries(int column) {
        return IntStream.range(headerRow(column) + 1, rows.size())
                .mapToObj(row -> cell(row, column))
                .filter(cell -> !cell.isBlank())
                .toList();
    }

    /** -1 if there is none. In a list of one column, a first line that is no header is a bad entry. */
    private int headerRow(int column) {
        for (int row = firstAddressRow - 1; row >= 0; row--) {
            if (HEADER.matcher(cell(row, column)).matches()) return row;
        }
        return IntStream.range(0, firstAddressRow)
                .filter(row ->
                        rows.get(row).stream().filter(cell -> !cell.isBlank()).count() > 1)
                .findFirst()
                .orElse(-1);
    }

    private int addressColumn() {
        Map<Integer, Integer> counts = new TreeMap<>();
        rows.stream()
                .skip(firstAddressRow)
                .limit(SAMPLE_ROWS)
                .forEach(row -> IntStream.range(0, row.size())
                        .filter(column -> isAddress(row.get(column)))
                        .forEach(column -> counts.merge(column, 1, Integer::sum)));
        int most = counts.values().stream().max(Integer::compare).orElse(0);
        List<Integer> candidates = counts.keySet().stream()
                .filter(column -> 2 * counts.getOrDefault(column, 0) > most)
                .toList();
        if (candidates.size() <= 1) return candidates.isEmpty() ? 0 : candidates.getFirst();
        List<Integer> headed = candidates.stream()
                .filter(column -> HEADER.matcher(header(column)).matches())
                .toList();
        if (headed.size() == 1) return headed.getFirst();
        throw new BadInput("More than one column holds addresses: "
                + candidates.stream().map(this::describe).collect(joining(", ")) + "; choose one with --column.");
    }

    private int named(String column) {
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, width)
                .filter(index ->
                        header(index).equalsIgnoreCase(column.strip()) || column.equals(String.valueOf(index + 1)))
                .findFirst()
                .orElseThrow(() -> new BadInput("The list has no column \"" + column + "\"; it has "
                        + IntStream.range(0, Math.min(width, 20))
                                .mapToObj(this::describe)
                                .collect(joining(", ")) + "."));
    }

    private String describe(int column) {
        return (column + 1) + (header(column).isEmpty() ? "" : " (" + header(column) + ")");
    }

    private String header(int column) {
        return headerRow(column) < 0 ? "" : cell(headerRow(column), column);
    }

    private String cell(int row, int column) {
        return column < rows.get(row).size() ? rows.get(row).get(column).strip() : "";
    }
}
