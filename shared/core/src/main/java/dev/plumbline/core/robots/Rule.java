package dev.plumbline.core.robots;

import com.fasterxml.jackson.annotation.JsonProperty;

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
}
