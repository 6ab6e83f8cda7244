package dev.plumbline.service.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.base.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a customer asks for, as the API spells it. A field that is absent has its default. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record AuditOrder(
        @Nullable String url,
        @Nullable Integer pages,
        @Nullable Boolean external,
        @Nullable List<String> include,
        @Nullable List<String> exclude,
        @Nullable List<String> urls,
        @Nullable Integer maxDepth,
        @Nullable String locale,
        @Nullable String device,
        @Nullable Integer gap,
        @Nullable Integer parallel,
        @Nullable String robots,
        @Nullable String robotsFile,
        @Nullable String userAgent,
        @Nullable Map<String, String> headers,
        @Nullable Boolean probeBots,
        @Nullable List<String> ignore,
        @Nullable Map<String, Double> thresholds,
        @Nullable Map<String, String> extract,
        @Nullable Boolean render,
        @Nullable Boolean documents,
        @Nullable List<String> aiQuestions) {
    /** From fields by name. */
    public static AuditOrder of(Map<String, ?> fields) {
        return Json.MAPPER.convertValue(fields, AuditOrder.class);
    }

    /** The fields that are present, by name, in a map of the caller's own. */
    public Map<String, Object> fields() {
        return Json.MAPPER.convertValue(
                this, new com.fasterxml.jackson.core.type.TypeReference<LinkedHashMap<String, Object>>() {});
    }

    public AuditOrder withHeaders(Map<String, String> other) {
        Map<String, Object> fields = fields();
        fields.remove("headers");
        if (!other.isEmpty()) fields.put("headers", other);
        return of(fields);
    }

    /** The headers may hold a password. */
    @Override
    public String toString() {
        return "AuditOrder for " + url;
    }
}
