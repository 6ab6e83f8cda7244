package dev.plumbline.cli.input;

import dev.plumbline.cli.Library;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** An earlier report: a JSON file, or a stored audit. */
public final class ReportFile {
    private ReportFile() {}

    public static Report find(String fileOrId, Library library) {
        boolean isId = !Files.exists(Path.of(fileOrId)) && fileOrId.matches("(?i)last|(shared_)?[0-9a-f_]+");
        return isId ? library.report(fileOrId) : read(Path.of(fileOrId));
    }

    private static Report read(Path file) {
        BadInput notAReport = new BadInput(file + " is not a Plumbline report; write one with --format json.");
        Report report;
        try (Reader reader = UserFile.reader(UserFile.open(file))) {
            report = Json.MAPPER.readValue(reader, Report.class);
        } catch (IOException e) {
            throw notAReport;
        }
        if (report == null
                || Stream.of(report.startUrl(), report.pages(), report.issues(), report.notChecked(), report.aiAccess())
                        .anyMatch(Objects::isNull)) throw notAReport;
        if (report.formatVersion() > Report.FORMAT_VERSION)
            throw new BadInput(file + " was written by a newer Plumbline than this one.");
        if (Url.parse(report.startUrl().toString())
                .filter(report.startUrl()::equals)
                .isEmpty()) throw notAReport;
        return report;
    }
}
