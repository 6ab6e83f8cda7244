package dev.plumbline.core.report;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One address of the site that the crawl requested or was kept from.
 *
 * @param depth the fewest clicks from the start; null when no link leads here
 * @param parent the address before this one on a shortest path from the start
 * @param inlinks how many other pages link here
 * @param linkScore 0 to 100, where the page that the site's own links favour most has 100
 * @param finalUrl where its redirects end; the address itself if it does not redirect
 * @param bytes of the body after decoding, if known
 * @param failure why there was no answer
 * @param robots the directives for search engines, from meta elements and headers
 * @param words in the main content
 * @param contentHash names the stored HTML
 * @param extracted what the audit's own extractors found, by column name
 */
public record PageRow(
        Url url,
        Outcome outcome,
        @Nullable Integer status,
        @Nullable Integer depth,
        @Nullable String title,
        @Nullable String description,
        boolean indexable,
        @Nullable String notIndexableBecause,
        @Nullable Url parent,
        int inlinks,
        int linkScore,
        Url finalUrl,
        @Nullable Url redirectsTo,
        @Nullable Rule blockedBy,
        @Nullable String failure,
        @Nullable String contentType,
        @Nullable Integer responseMillis,
        @Nullable Long bytes,
        @Nullable Url canonical,
        @Nullable String language,
        List<String> robots,
        @Nullable String h1,
        @Nullable Integer words,
        boolean inSitemap,
        @Nullable String contentHash,
        Map<String, List<String>> extracted) {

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
