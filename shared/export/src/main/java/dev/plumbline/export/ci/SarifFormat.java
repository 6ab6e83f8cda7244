package dev.plumbline.export.ci;

import static java.util.stream.Collectors.toSet;

import com.google.auto.service.AutoService;
import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Product;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SARIF 2.1.0, with a result for each occurrence. */
@AutoService(Format.class)
public final class SarifFormat implements Format {
    private static final int RELATED_LISTED = 10;

    @Override
    public String name() {
        return "sarif";
    }

    @Override
    public String mediaType() {
        return "application/sarif+json";
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        Report report = export.report();
        Set<List<String>> known = export.comparison() == null
                ? null
                : export.comparison().remaining().stream()
                        .map(one -> List.of(one.id(), one.url()))
                        .collect(toSet());
        Iterable<Object> results = () -> report.issues().stream()
                .flatMap(issue -> issue.occurrences().stream().map(one -> result(issue, one, known)))
                .iterator();
        Object driver = object(
                "name",
                "Plumbline",
                "version",
                Product.VERSION,
                "rules",
                report.issues().stream().map(SarifFormat::rule).toList());
        Object run = object(
                "tool",
                object("driver", driver),
                "invocations",
                List.of(object("executionSuccessful", report.score() != null)),
                "results",
                results);
        Json.MAPPER.writeValue(
                out,
                object(
                        "$schema",
                        "https://json.schemastore.org/sarif-2.1.0.json",
                        "version",
                        "2.1.0",
                        "runs",
                        List.of(run)));
        out.write('\n');
        out.flush();
    }

    private static Object rule(Issue issue) {
        return object(
                "id",
                issue.id(),
                "shortDescription",
                text(issue.title()),
                "fullDescription",
                text(issue.why()),
                "help",
                text(issue.fix()),
                "defaultConfiguration",
                object("level", level(issue.severity())));
    }

    private static Object result(Issue issue, Occurrence one, @Nullable Set<List<String>> known) {
        Map<String, Object> result = object(
                "ruleId", issue.id(),
                "level", level(one.severity()),
                "message",
                        text(issue.title() + ": "
                                + one.evidence()
                                        .replaceAll("[\\[\\]\\\\]", "\\\\$0")
                                        .replace("{", "{{")
                                        .replace("}", "}}")),
                "locations", List.of(location(one.url())),
                "relatedLocations",
                        one.sources().stream()
                                .limit(RELATED_LISTED)
                                .map(source -> location(source.toString()))
                                .toList(),
                "partialFingerprints", object("plumbline/v1", Hashes.sha256(issue.id() + " " + one.url())));
        if (known != null)
            result.put("baselineState", known.contains(List.of(issue.id(), one.url())) ? "unchanged" : "new");
        return result;
    }

    /** SARIF wants RFC 3986, which is stricter than browsers are. */
    private static Object location(String url) {
        String uri = Pattern.compile("[|^`{}\\\\]|%(?![0-9a-fA-F]{2})")
                .matcher(url)
                .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
        return object("physicalLocation", object("artifactLocation", object("uri", uri)));
    }

    private static String level(Severity severity) {
        return severity == Severity.NOTICE ? "note" : severity.toString();
    }

    private static Object text(String text) {
        return object("text", text);
    }

    private static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2)
            object.put(namesAndValues[i].toString(), namesAndValues[i + 1]);
        return object;
    }
}
