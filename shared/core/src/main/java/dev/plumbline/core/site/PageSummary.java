package dev.plumbline.core.site;

import dev.plumbline.core.extract.MinHash;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The little of a page's facts that stays in memory.
 *
 * @param robots its directives for search engines, as written
 * @param noindex the evidence, if it is noindex for a search engine
 * @param canonical the valid canonical, which may be the page itself
 * @param laterInSeries whether it is the second or a later page of a paginated series
 */
public record PageSummary(
        @Nullable String title,
        @Nullable String description,
        @Nullable String language,
        @Nullable String h1,
        List<String> robots,
        @Nullable String noindex,
        boolean nofollow,
        @Nullable Url canonical,
        @Nullable Url refreshesTo,
        boolean appShell,
        boolean laterInSeries,
        int mainWords,
        long mainHash,
        MinHash signature,
        @Nullable String contentHash,
        Map<String, List<String>> extracted) {}
