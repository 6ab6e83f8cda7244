package dev.plumbline.core.site;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Visit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Remembers what sitemaps list as 64-bit hashes, since they may list millions of addresses that are never visited. */
final class SitemapListings {
    private final Map<Url, long[]> byFile = new LinkedHashMap<>();
    private long count;

    /** Notes the entries of a sitemap, and gives back the visit without them. */
    Visit takeFrom(Visit visit) {
        SitemapFile file = visit.content().sitemap();
        if (file == null) return visit;
        if (file.format() != SitemapFile.Format.INDEX) {
            count += file.entries().size();
            byFile.put(
                    visit.url(),
                    file.entries().stream()
                            .mapToLong(entry -> hash(entry.url().asPage()))
                            .toArray());
        }
        SitemapFile bare = new SitemapFile(file.format(), List.of(), file.problem(), file.overLimit(), file.whole());
        return Visit.answered(
                visit.entry(),
                visit.requests(),
                visit.headOnly(),
                requireNonNull(visit.response()),
                Visit.Content.ofFile(bare, visit.content().sample(), null),
                visit.at());
    }

    long count() {
        return count;
    }

    void mark(List<Address> visited) {
        if (byFile.isEmpty()) return;
        Map<Long, Address> byHash = HashMap.newHashMap(visited.size());
        visited.forEach(address -> byHash.put(hash(address.url()), address));
        byFile.forEach((file, hashes) -> {
            for (long hash : hashes) {
                Address address = byHash.remove(hash);
                if (address == null) continue;
                address.listed = true;
                address.listedIn = file;
            }
        });
        byFile.clear();
    }

    /** FNV-1a. */
    private static long hash(Url url) {
        String text = url.toString();
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        return hash;
    }
}
