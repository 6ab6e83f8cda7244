package dev.plumbline.core.crawl;

import java.util.List;

/** The queues of addresses that wait for a wave. */
public enum Backlog {
    /** robots.txt and llms.txt. */
    GATE,
    REDIRECTED,
    LINKED,
    /** Sitemaps and probes. */
    SITE_FILES,
    /** Pages known from a sitemap. */
    LISTED,
    /** Links whose names suggest a download. They come last, so that they cannot use up the attempts. */
    DOWNLOADS,
    /** Redirects of link checks, and the addresses in llms.txt. */
    URGENT_CHECKS,
    CHECKS,
    RECHECKS,
    QUESTIONS;

    /** A wave is filled from the first of these groups that has anything to give. */
    static final List<List<Backlog>> BY_PRIORITY = List.of(
            List.of(GATE, REDIRECTED, LINKED),
            List.of(SITE_FILES),
            List.of(LISTED),
            List.of(DOWNLOADS),
            List.of(URGENT_CHECKS, CHECKS),
            List.of(RECHECKS),
            List.of(QUESTIONS));

    static final List<Backlog> OF_PAGES = List.of(REDIRECTED, LINKED, LISTED, DOWNLOADS);
}
