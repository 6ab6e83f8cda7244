package dev.plumbline.core.robots;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.regex.Pattern;

/**
 * An Allow or Disallow line.
 *
 * @param pattern percent-encoded, as it is matched
 * @param line counts from 1
 * @param text the line as written, without its comment
 */
public record Rule(Type type, String pattern, int line, String text) {
    public enum Type {
        @JsonProperty("allow")
        ALLOW,
        @JsonProperty("disallow")
        DISALLOW
    }

    private static final Pattern EVERYTHING = Pattern.compile("\\*+\\$?|\\**+/(\\*++\\$?)?");

    public boolean matchesEverything() {
        return EVERYTHING.matcher(pattern).matches();
    }

    /** Every path starts with a slash, so an empty pattern, or one such as {@code admin/}, matches none. */
    public boolean canMatch() {
        return pattern.startsWith("/") || pattern.startsWith("*");
    }

    /** For a sentence, such as: line 2 (Disallow: /) */
    public String cited() {
        return "line " + line + " (" + text + ")";
    }
}
