package dev.plumbline.core.url;

import static java.util.Objects.requireNonNullElse;

import crawlercommons.domains.EffectiveTldFinder;

/** Questions that need the public suffix list. It is slow to load, so ask only when hosts differ. */
public final class Domains {
    private Domains() {}

    /** The name that someone registered, such as {@code example.co.uk}; the host itself if there is none. */
    public static String registrable(Url url) {
        if (url.hasIpHost()) return url.host();
        return requireNonNullElse(EffectiveTldFinder.getAssignedDomain(url.host()), url.host());
    }
}
