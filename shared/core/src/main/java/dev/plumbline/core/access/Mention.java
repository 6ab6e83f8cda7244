package dev.plumbline.core.access;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a robots.txt addresses a bot. */
public enum Mention {
    SPECIFIC,
    WILDCARD,
    /** Through the group of another bot of its vendor's choosing. */
    FALLBACK,
    NONE,
    /** No rules were read. */
    NOT_APPLICABLE;

    @JsonValue
    @Override
    public String toString() {
        return this == NOT_APPLICABLE ? "n/a" : name().toLowerCase(Locale.ROOT);
    }
}
