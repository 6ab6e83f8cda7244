package dev.plumbline.cli.remote;

import dev.plumbline.cli.Library;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.analysis.Links;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.http.Fields;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The audits that a deployment keeps. */
public record RemoteLibrary(ApiClient api) implements Library {
    /** Returns the audit's id. */
    public String start(AuditOrder order) {
        return api.json("POST", "/api/audits", order).path("id").asText();
    }

    public Report await(String id) {
        String whole = resolve(id);
        api.await(
                pathOf(whole),
                state -> "Pages read: " + state.at("/progress/pages").asInt());
        return report(whole);
    }

    @Override
    public List<Listed> list() {
        return api.items("/api/audits", Listed.class).toList();
    }

    @Override
    public Report report(String id) {
        return api.get(pathOf(resolve(id)) + "/report", Report.class);
    }

    @Override
    public String delete(String id) {
        String whole = resolve(id);
        api.json("DELETE", pathOf(whole), null);
        return whole;
    }

    /** The server writes what needs every link, since the report does not hold them. */
    @Override
    public void export(Format format, Export export, OutputStream out) throws IOException {
        if (format.name().equals("xlsx") || export.table().equals("links")) {
            out.write(api.bytes(
                    pathOf(export.report().id()) + "/report?format=" + format.name() + "&table=" + export.table()));
            out.flush();
        } else {
            format.write(export, out);
        }
    }

    @Override
    public List<Links.Row> inlinks(Report report, Url page) {
        return api.items(pathOf(report.id()) + "/links?to=" + Fields.encode(page.toString()), Links.Row.class)
                .toList();
    }

    @Override
    public Optional<byte[]> evidence(Report report, String hash) {
        return Optional.of(api.bytes(pathOf(report.id()) + "/evidence/" + Fields.encode(hash)));
    }

    @Override
    public Map<String, SiteFile> robots(Report report) {
        AccessRow row = report.aiAccess();
        if (row.robotsUrl() == null
                || row.robotsTxt() == null
                || row.robotsTxt().raw() == null) return Map.of();
        return Map.of(
                row.robotsUrl().origin(),
                SiteFile.draft(row.robotsUrl(), row.robotsTxt().raw(), row.checkedAt()));
    }

    @Override
    public void close() {
        // Each call stands alone.
    }

    private String resolve(String id) {
        if (!id.equals("last")) return id;
        return api.items("/api/audits", Listed.class)
                .findFirst()
                .orElseThrow(() -> new BadInput("This account has no audit yet."))
                .id();
    }

    private static String pathOf(String id) {
        return "/api/audits/" + Fields.encode(id);
    }
}
