package dev.plumbline.core.audit;

import dev.plumbline.core.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which addresses an audit requests.
 *
 * @param external whether other hosts may be contacted at all
 * @param include globs; when there are any, a page must match one
 * @param exclude globs that no page may match
 * @param onlyUrls when there are any, these pages are audited and no link is followed
 * @param listedUrls pages that count as listed in a sitemap: a folder's HTML files
 */
public record Scope(
        boolean external,
        List<String> include,
        List<String> exclude,
        @Nullable Integer maxDepth,
        List<Url> onlyUrls,
        List<Url> listedUrls) {
    public static final Scope WHOLE_SITE = new Scope(true, List.of(), List.of(), null, List.of(), List.of());

    public Scope withoutExternal() {
        return new Scope(false, include, exclude, maxDepth, onlyUrls, listedUrls);
    }

    public Scope withListed(List<Url> urls) {
        return new Scope(external, include, exclude, maxDepth, onlyUrls, urls);
    }
}
