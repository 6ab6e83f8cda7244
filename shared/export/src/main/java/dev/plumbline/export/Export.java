package dev.plumbline.export;

import dev.plumbline.core.report.Report;
import dev.plumbline.core.visit.Crawl;
import java.util.function.Supplier;

/**
 * What a format is asked to write.
 *
 * @param crawl read only by the formats that list every link
 * @param table which table a CSV file holds
 */
public record Export(Report report, Supplier<Crawl> crawl, String table, Destination destination) {
    /** The defaults, for a file or a download. */
    public static Export of(Report report, Supplier<Crawl> crawl) {
        return new Export(report, crawl, "pages", Destination.FILE);
    }

    public Export withTable(String name) {
        return new Export(report, crawl, name, destination);
    }

    public Export to(Destination other) {
        return new Export(report, crawl, table, other);
    }
}
