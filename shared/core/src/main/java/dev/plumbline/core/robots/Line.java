package dev.plumbline.core.robots;

/**
 * A line that holds more than a comment.
 *
 * @param key as written; empty when the line cannot be split into a key and a value
 * @param text the line without its comment
 */
public record Line(int number, Field field, String key, String value, boolean hasColon, String text) {
    public enum Field {
        USER_AGENT,
        ALLOW,
        DISALLOW,
        SITEMAP,
        OTHER
    }
}
