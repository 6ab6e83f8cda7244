package dev.plumbline.core.site;

/** How a page refers to an address. */
public enum Reference {
    /** An anchor that search engines are not asked to disregard. */
    FOLLOWED_LINK,
    NOFOLLOW_LINK,
    FRAME,
    REFRESH,
    IMAGE,
    SOCIAL_IMAGE,
    /** A script or a stylesheet. */
    CODE,
    /** A canonical, hreflang or pagination declaration. */
    RELATION;

    private static final Reference[] ALL = values();
    private static final int BITS = 3;

    public boolean isAnchor() {
        return this == FOLLOWED_LINK || this == NOFOLLOW_LINK;
    }

    /** Whether a visitor gets to the address this way. */
    public boolean leadsThere() {
        return isAnchor() || this == FRAME || this == REFRESH;
    }

    /** An edge of the graph is one int: the id of the address at its other end, and its kind. */
    @SuppressWarnings("EnumOrdinal") // Edges live in memory alone.
    int edge(Address other) {
        return other.id() << BITS | ordinal();
    }

    static Reference of(int edge) {
        return ALL[edge & (1 << BITS) - 1];
    }

    static int idOf(int edge) {
        return edge >>> BITS;
    }
}
