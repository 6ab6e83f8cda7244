package dev.plumbline.core.checks;

import java.util.Locale;

/** The subjects that checks are grouped and scored by. */
public enum Category {
    STATUS,
    REDIRECTS,
    INDEXABILITY,
    CANONICAL,
    TITLES,
    DESCRIPTIONS,
    HEADINGS,
    CONTENT,
    HTML,
    LINKS,
    PAGINATION,
    IMAGES,
    INTERNATIONAL,
    ROBOTS_TXT,
    SITEMAPS,
    STRUCTURED_DATA,
    SOCIAL,
    SECURITY,
    PERFORMANCE,
    URLS,
    JAVASCRIPT,
    AI_READINESS,
    CHANGES;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
