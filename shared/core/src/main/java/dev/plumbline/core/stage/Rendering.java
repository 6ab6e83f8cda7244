package dev.plumbline.core.stage;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page before and after its scripts ran. The fields that it shares with {@link Snapshot} mean the same.
 *
 * @param rendered null if there is a problem
 * @param links how many of the site's addresses the rendered page links to
 * @param linksAdded how many of them the HTML does not
 * @param linksOnlyRendered the first of those
 * @param screenshot names a stored JPEG of the first screen
 */
public record Rendering(
        Url url,
        @Nullable String problem,
        Version raw,
        @Nullable Version rendered,
        boolean settled,
        int withheld,
        int links,
        int linksAdded,
        List<Url> linksOnlyRendered,
        @Nullable Url navigatedTo,
        List<String> errors,
        List<Snapshot.ShownImage> images,
        Snapshot.@Nullable Vitals vitals,
        @Nullable String screenshot) {

    /**
     * What one version of the page says.
     *
     * @param contentHash names the stored HTML
     * @param words in the main content
     */
    public record Version(
            @Nullable String contentHash,
            @Nullable String title,
            @Nullable String description,
            @Nullable String h1,
            @Nullable Url canonical,
            boolean noindex,
            boolean nofollow,
            int words,
            boolean appShell) {}

    /** For a page that has no problem. */
    public Version after() {
        return requireNonNull(rendered);
    }

    public int wordsAdded() {
        return rendered == null ? 0 : rendered.words() - raw.words();
    }

    /** Without the lists that only the checks need. */
    public Rendering brief() {
        return new Rendering(
                url,
                problem,
                raw,
                rendered,
                settled,
                withheld,
                links,
                linksAdded,
                linksOnlyRendered.stream().limit(10).toList(),
                navigatedTo,
                errors,
                List.of(),
                vitals,
                screenshot);
    }
}
