package dev.plumbline.export;

import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.diff.Gate;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a format is asked to write.
 *
 * @param crawl read only by the formats that need more than the report has, such as every link
 * @param comparison with an earlier audit, if there is one
 * @param gate which findings are failed tests in JUnit XML
 * @param table which table a CSV file holds
 */
public record Export(
        Report report,
        Supplier<Crawl> crawl,
        @Nullable Comparison comparison,
        Gate gate,
        String table,
        Destination destination) {
    /** The defaults, for a file or a download. */
    public static Export of(Report report) {
        Supplier<Crawl> none = () -> {
            throw new IllegalStateException("This export was given no crawl.");
        };
        return new Export(report, none, null, new Gate(Severity.WARNING, Set.of()), "pages", Destination.FILE);
    }

    public Export withCrawl(Supplier<Crawl> other) {
        return new Export(report, other, comparison, gate, table, destination);
    }

    public Export withComparison(@Nullable Comparison other) {
        return new Export(report, crawl, other, gate, table, destination);
    }

    public Export withGate(Gate other) {
        return new Export(report, crawl, comparison, other, table, destination);
    }

    public Export withTable(String name) {
        return new Export(report, crawl, comparison, gate, name, destination);
    }

    public Export to(Destination other) {
        return new Export(report, crawl, comparison, gate, table, other);
    }
}
