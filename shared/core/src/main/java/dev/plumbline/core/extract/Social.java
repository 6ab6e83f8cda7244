package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * The tags that shape a shared link's preview. Each is the first that is not blank.
 *
 * @param openGraph whether there is any {@code og:} tag
 * @param image og:image as written
 * @param imageUrl that, resolved
 * @param url og:url, resolved
 */
public record Social(
        boolean openGraph,
        @Nullable String title,
        @Nullable String type,
        @Nullable String image,
        @Nullable Url imageUrl,
        @Nullable Url url,
        @Nullable String twitterCard) {}
