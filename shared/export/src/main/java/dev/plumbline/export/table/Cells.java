package dev.plumbline.export.table;

import dev.plumbline.core.base.PlainText;
import java.util.stream.Collectors;

/** What CSV and XLSX have in common. */
final class Cells {
    private Cells() {}

    /** Keeps line breaks, and drops the other control characters, which act on a terminal and are illegal in XML. */
    static String text(Object cell) {
        String text = cell.toString();
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                return text.lines().map(PlainText::oneLine).collect(Collectors.joining("\n"));
            }
        }
        return text;
    }
}
