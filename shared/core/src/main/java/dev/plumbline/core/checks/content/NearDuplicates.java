package dev.plumbline.core.checks.content;

import dev.plumbline.core.extract.MinHash;
import dev.plumbline.core.site.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Clusters similar pages by banding their MinHashes, so that the work grows with the pages and not with their pairs. */
final class NearDuplicates {
    /** A page is compared with at most so many of the clusters that share a band with it. */
    private static final int COMPARED_PER_BAND = 8;

    private NearDuplicates() {}

    /** Each cluster's first page is the one that all its others resemble, so that no chain joins unlike pages. */
    static List<List<Address>> clusters(List<Address> pages, double least) {
        List<List<Address>> clusters = new ArrayList<>();
        Map<Long, List<List<Address>>> buckets = new HashMap<>();
        for (Address page : pages) {
            MinHash signature = page.summary().signature();
            long[] keys = IntStream.range(0, MinHash.BANDS)
                    .filter(band -> signature.band(band) != 0)
                    .mapToLong(band -> signature.band(band) + band)
                    .toArray();
            List<Address> cluster = nearest(signature, keys, buckets, least);
            if (cluster == null) {
                cluster = new ArrayList<>(1);
                clusters.add(cluster);
                for (long key : keys) {
                    List<List<Address>> bucket = buckets.computeIfAbsent(key, _ -> new ArrayList<>(1));
                    if (bucket.size() < COMPARED_PER_BAND) bucket.add(cluster);
                }
            }
            cluster.add(page);
        }
        return clusters.stream().filter(cluster -> cluster.size() > 1).toList();
    }

    private static @Nullable List<Address> nearest(
            MinHash signature, long[] keys, Map<Long, List<List<Address>>> buckets, double least) {
        for (long key : keys) {
            for (List<Address> cluster : buckets.getOrDefault(key, List.of())) {
                if (cluster.getFirst().summary().signature().similarity(signature) >= least) return cluster;
            }
        }
        return null;
    }
}
