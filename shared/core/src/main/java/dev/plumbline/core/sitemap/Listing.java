package dev.plumbline.core.sitemap;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of one sitemap as they are read, and its first fault. */
final class Listing {
    private static final int LONGEST_QUOTE = 120;

    private final List<SitemapFile.Listed> entries = new ArrayList<>();
    private final boolean truncated;
    private final boolean overSize;
    private @Nullable String problem;
    private boolean overfull;
    private boolean brokeOff;

    Listing(boolean truncated, boolean overSize) {
        this.truncated = truncated;
        this.overSize = overSize;
    }

    void add(String location, @Nullable String lastModified, List<SitemapFile.Alternate> alternates) {
        String text = location.strip();
        Url url = Url.parse(text).orElse(null);
        if (text.isEmpty()) fault("An entry has no address.");
        else if (url == null)
            fault("\"" + text.substring(0, Math.min(text.length(), LONGEST_QUOTE)) + "\" is not an absolute address.");
        else if (entries.size() == Limits.SITEMAP_URLS) overfull = true;
        else entries.add(new SitemapFile.Listed(url.withoutCredentials(), lastModified, alternates));
    }

    void fault(String sentence) {
        if (problem == null) problem = sentence;
    }

    /** The rest cannot be read. That is the file's fault unless we cut it ourselves. */
    void breakOff(String sentence) {
        brokeOff = true;
        if (!truncated) problem = sentence;
    }

    boolean isOverfull() {
        return overfull;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    SitemapFile as(SitemapFile.Format format) {
        return new SitemapFile(format, entries, problem, overfull || overSize, !overfull && !truncated && !brokeOff);
    }
}
