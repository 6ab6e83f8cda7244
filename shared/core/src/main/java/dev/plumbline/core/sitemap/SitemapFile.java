package dev.plumbline.core.sitemap;

import dev.plumbline.core.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sitemap, as far as it could be read.
 *
 * @param entries the pages listed or, for an index, the sitemaps
 * @param problem what is malformed, in plain words; the entries before it still count
 * @param overLimit whether the file has more than the protocol's 50,000 entries or 50 MiB
 * @param whole whether it was read to its end
 */
public record SitemapFile(
        Format format, List<Listed> entries, @Nullable String problem, boolean overLimit, boolean whole) {
    public enum Format {
        URL_SET,
        INDEX,
        FEED,
        TEXT,
        /** A web page in the place of a sitemap. */
        HTML,
        UNKNOWN
    }

    /** One entry, with its lastmod as written. */
    public record Listed(Url url, @Nullable String lastModified, List<Alternate> alternates) {}

    public record Alternate(String hreflang, Url url) {}
}
