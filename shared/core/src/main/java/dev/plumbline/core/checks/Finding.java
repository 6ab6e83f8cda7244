package dev.plumbline.core.checks;

import dev.plumbline.core.report.Severity;
import dev.plumbline.core.url.Url;
import java.util.List;

/** One thing that a check has seen. By default it is a fault of the page at that address, at the check's severity. */
public final class Finding {
    final Url url;
    final String evidence;
    Severity severity;
    List<Url> sources = List.of();
    boolean withReferrers;
    boolean siteWide;

    Finding(Url url, String evidence, Severity severity) {
        this.url = url;
        this.evidence = evidence;
        this.severity = severity;
    }

    public Finding severity(Severity other) {
        severity = other;
        return this;
    }

    /** The page on which the address at fault was found. */
    public Finding source(Url page) {
        return sources(List.of(page));
    }

    public Finding sources(List<Url> pages) {
        sources = pages;
        return this;
    }

    /** Its sources are all the pages that link to the address or load it. */
    public Finding withReferrers() {
        withReferrers = true;
        return this;
    }

    /** It is listed once but affects every page, and is scored so. */
    public Finding siteWide() {
        siteWide = true;
        return this;
    }
}
