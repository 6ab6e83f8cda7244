package dev.plumbline.cli;

import dev.plumbline.core.analysis.Links;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where audits are kept: a data folder, or a deployment. An id may be given as the user typed it. */
public interface Library extends AutoCloseable {
    /** One audit of the list. */
    record Listed(
            String id,
            Url url,
            Instant createdAt,
            Status status,
            @Nullable Integer pages,
            @Nullable Integer score) {}

    /** Newest first. */
    List<Listed> list();

    Report report(String id);

    /** Returns the whole id. */
    String delete(String id);

    /** Writes a report of this library. */
    void export(Format format, Export export, OutputStream out) throws IOException;

    List<Links.Row> inlinks(Report report, Url page);

    Optional<byte[]> evidence(Report report, String hash);

    /** The robots.txt that each origin of the audit served. */
    Map<String, SiteFile> robots(Report report);

    @Override
    void close();
}
