package dev.plumbline.core.report;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.url.Url;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One address of the site that the crawl requested or was kept from.
 *
 * @param depth the fewest clicks from the start; null when no link leads here
 * @param contentHash names the stored HTML
 */
public record PageRow(
        Url url,
        Outcome outcome,
        @Nullable Integer status,
        @Nullable Integer depth,
        @Nullable String title,
        @Nullable String description,
        boolean indexable,
        @Nullable Rule blockedBy,
        @Nullable Url redirectsTo,
        @Nullable String contentHash) {
    public enum Outcome {
        HTML,
        REDIRECT,
        OTHER,
        /** A 4xx or 5xx. */
        ERROR,
        /** No answer. */
        FAILED,
        BLOCKED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
