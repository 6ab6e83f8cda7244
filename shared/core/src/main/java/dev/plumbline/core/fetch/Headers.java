package dev.plumbline.core.fetch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Response headers, by lower-case name, in the order received. Cookie values are never kept. */
public record Headers(@JsonValue Map<String, List<String>> byName) {
    public static final Headers NONE = new Headers(Map.of());

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Headers {}

    public @Nullable String first(String lowerCaseName) {
        List<String> values = all(lowerCaseName);
        return values.isEmpty() ? null : values.getFirst();
    }

    public List<String> all(String lowerCaseName) {
        return byName.getOrDefault(lowerCaseName, List.of());
    }

    public boolean has(String lowerCaseName) {
        return byName.containsKey(lowerCaseName);
    }

    /** Content-Type without its parameters, in lower case; empty if there is none. */
    public String mediaType() {
        String type = requireNonNullElse(first("content-type"), "");
        int parameters = type.indexOf(';');
        return (parameters < 0 ? type : type.substring(0, parameters)).strip().toLowerCase(Locale.ROOT);
    }

    public boolean declaresHtml() {
        String type = mediaType();
        return type.equals("text/html") || type.equals("application/xhtml+xml");
    }

    /** Content-Length, or -1. */
    public long contentLength() {
        try {
            return Long.parseLong(
                    requireNonNullElse(first("content-length"), "-1").strip());
        } catch (NumberFormatException malformed) {
            return -1;
        }
    }
}
