package dev.plumbline.core.visit;

import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * One address to request, and why. A redirect's target is an entry of its own, of the same kind.
 *
 * @param depth clicks from the start URL by the way it was first found; -1 if no link had led to it
 * @param hops redirects followed to get here
 * @param from the page, file or redirect that first named it
 * @param agent for {@link Kind#BOT_PROBE}, the token to send; null for the control request. For {@link Kind#QUESTION}, its place in {@link Stages#asks}.
 */
public record Entry(
        Kind kind,
        Url url,
        int depth,
        int hops,
        @Nullable Url from,
        @Nullable String agent) {
    public enum Kind {
        /** An origin's robots.txt, with all its hops. */
        ROBOTS,
        /** llms.txt, with all its hops. */
        LLMS,
        /** An address on the site that may be a page. */
        PAGE,
        /** A sitemap that robots.txt or a sitemap index names. */
        SITEMAP,
        /** A sitemap looked for in one of the usual places. */
        GUESSED_SITEMAP,
        /** A made-up path. */
        MISSING_PROBE,
        /** The home page over the other protocol. */
        PROTOCOL_PROBE,
        /** The home page with or without {@code www.}. */
        HOST_PROBE,
        /** The start URL under another crawler's name. */
        BOT_PROBE,
        /** The licence that robots.txt names. Its first bytes are kept as the visit's text. */
        LICENCE,
        /** A link to another site, or one from llms.txt. */
        LINK,
        IMAGE,
        /** An og:image, whose first bytes are always read. */
        SOCIAL_IMAGE,
        /** A script or a stylesheet. */
        CODE,
        /**
         * A page again, at the end: a slow one, one whose script is missing, or the start URL after others gave no
         * answer.
         */
        RECHECK,
        /** A question to a model. Nothing is requested of the site. */
        QUESTION;

        public boolean isLinkCheck() {
            return this == LINK || this == IMAGE || this == SOCIAL_IMAGE || this == CODE;
        }

        public boolean isSitemap() {
            return this == SITEMAP || this == GUESSED_SITEMAP;
        }
    }

    public static Entry of(Kind kind, Url url, @Nullable Url from) {
        return new Entry(kind, url, -1, 0, from, null);
    }

    public Entry redirectedTo(Kind targetKind, Url target) {
        return new Entry(targetKind, target, depth, hops + 1, url, agent);
    }
}
