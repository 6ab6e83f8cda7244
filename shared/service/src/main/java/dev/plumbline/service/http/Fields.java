package dev.plumbline.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.BadInput;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a query or a posted form. */
public record Fields(Map<String, String> byName) {
    public static final Fields NONE = new Fields(Map.of());

    public static Fields parse(String encoded) {
        Map<String, String> fields = new LinkedHashMap<>();
        try {
            for (String pair : encoded.split("&", -1)) {
                String[] parts = pair.split("=", 2);
                if (parts.length == 2) {
                    fields.putIfAbsent(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8));
                }
            }
        } catch (IllegalArgumentException malformed) {
            throw new BadInput("A % in the request is not followed by two hexadecimal digits; write it as %25.");
        }
        return new Fields(fields);
    }

    public static String encode(String value) {
        return URLEncoder.encode(value, UTF_8);
    }

    /** As typed; empty if the field is absent. */
    public String text(String name) {
        return byName.getOrDefault(name, "");
    }

    /** Without the space around it; null if that leaves nothing. */
    public @Nullable String optional(String name) {
        return text(name).isBlank() ? null : text(name).strip();
    }

    public boolean has(String name) {
        return optional(name) != null;
    }

    public List<String> lines(String name) {
        return text(name)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    public @Nullable Integer number(String name) {
        String text = optional(name);
        if (text == null) return null;
        try {
            return Integer.valueOf(text);
        } catch (NumberFormatException malformed) {
            throw new BadInput("Give " + name + " as a whole number, in digits alone.");
        }
    }

    public int number(String name, int absent, int least, int most) {
        int value = requireNonNullElse(number(name), absent);
        if (value < least || value > most) throw new BadInput("Give " + name + " from " + least + " to " + most + ".");
        return value;
    }
}
