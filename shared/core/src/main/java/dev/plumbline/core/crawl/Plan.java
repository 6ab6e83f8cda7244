package dev.plumbline.core.crawl;

import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One wave. The plans of an audit, read in order, hold all that the planner knows.
 *
 * @param entries none in the last plan
 * @param lanes the lane of each entry; a lane's entries are requested one after another
 * @param skipped addresses that were settled without a request
 * @param found what this plan added to the backlogs
 * @param taken how far each backlog has been used
 */
public record Plan(
        int wave,
        List<Entry> entries,
        List<Integer> lanes,
        List<Visit> skipped,
        Map<Backlog, List<Entry>> found,
        Map<Backlog, Integer> taken,
        Standing standing) {

    public boolean isLast() {
        return entries.isEmpty();
    }

    /** The indexes of each lane's entries. */
    public Collection<List<Integer>> byLane() {
        return IntStream.range(0, lanes.size())
                .boxed()
                .collect(Collectors.groupingBy(lanes::get, TreeMap::new, Collectors.toList()))
                .values();
    }

    public OptionalInt nextInLane(int index) {
        for (int next = index + 1; next < lanes.size(); next++) {
            if (lanes.get(next).equals(lanes.get(index))) return OptionalInt.of(next);
        }
        return OptionalInt.empty();
    }
}
