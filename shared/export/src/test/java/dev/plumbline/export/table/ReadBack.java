package dev.plumbline.export.table;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Reads tables with libraries other than those that wrote them. */
public final class ReadBack {
    private ReadBack() {}

    public static List<List<String>> csv(byte[] bytes) throws IOException {
        return new CsvMapper()
                .readerForListOf(String.class)
                .with(CsvParser.Feature.WRAP_AS_ARRAY)
                .<List<String>>readValues(bytes)
                .readAll();
    }

    /** Sheets by name. A formula fails the test. */
    public static Map<String, List<List<Object>>> xlsx(byte[] bytes) throws IOException {
        Map<String, List<List<Object>>> sheets = new LinkedHashMap<>();
        try (XSSFWorkbook workbook = new XSSFWorkbook(new ByteArrayInputStream(bytes))) {
            for (Sheet sheet : workbook) {
                List<List<Object>> rows = new ArrayList<>();
                for (Row row : sheet) {
                    List<Object> values = new ArrayList<>();
                    for (int i = 0; i < row.getLastCellNum(); i++) {
                        values.add(value(row.getCell(i, Row.MissingCellPolicy.CREATE_NULL_AS_BLANK)));
                    }
                    rows.add(values);
                }
                sheets.put(sheet.getSheetName(), rows);
            }
        }
        return sheets;
    }

    private static Object value(Cell cell) {
        return switch (cell.getCellType()) {
            case STRING, BLANK -> cell.getStringCellValue();
            case NUMERIC -> cell.getNumericCellValue();
            case BOOLEAN -> cell.getBooleanCellValue();
            default -> throw new AssertionError(cell.getAddress() + " is a " + cell.getCellType());
        };
    }
}
