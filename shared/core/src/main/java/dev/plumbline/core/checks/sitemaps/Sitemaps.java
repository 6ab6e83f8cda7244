package dev.plumbline.core.checks.sitemaps;

import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sitemap files of a crawl, and what they list. */
final class Sitemaps {
    private Sitemaps() {}

    static Stream<Visit> requested(Site site) {
        return Stream.concat(
                site.visits(Entry.Kind.SITEMAP).stream(), site.visits(Entry.Kind.GUESSED_SITEMAP).stream());
    }

    /** The visit's sitemap, unless a web page stood in its place or a guess found something else altogether. */
    static @Nullable SitemapFile in(Visit visit) {
        SitemapFile file = visit.content().sitemap();
        if (file == null || file.format() == SitemapFile.Format.HTML) return null;
        BodySample sample = visit.content().sample();
        boolean guessedWrong = visit.entry().kind() == Entry.Kind.GUESSED_SITEMAP
                && file.format() == SitemapFile.Format.UNKNOWN
                && sample != null
                && sample.family() != BodySample.Family.XML;
        return guessedWrong ? null : file;
    }

    /** Whether the answer hides what is there from us, but perhaps not from a search engine. */
    static boolean isUnknown(Address file) {
        return file.isUnmeasured() || file.blockedBy() != null || file.status() == 401 || file.status() == 403;
    }

    /** Gives the judge each listed address that was visited, and says if others were not. */
    static void judgeListed(Site site, Findings findings, Function<Address, Optional<String>> fault) {
        int judged = 0;
        for (Address address : site.visited()) {
            Url sitemap = address.listedIn();
            if (sitemap == null) continue;
            judged++;
            fault.apply(address)
                    .ifPresent(
                            what -> findings.add(address.url(), "It is listed in " + sitemap + ", but " + what + "."));
        }
        if (!site.crawl().complete() && site.listedCount() > judged) {
            findings.notChecked(
                    "Only " + judged + " of the sitemaps' " + site.listedCount() + " entries were requested.");
        }
    }
}
