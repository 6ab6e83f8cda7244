package dev.plumbline.core.access.job;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.base.BadInput;
import java.util.List;

/**
 * What a job is to check.
 *
 * @param maxAnswered the job ends once so many domains have answered; the rest get rows that say so
 */
public record AccessRequest(List<ListEntry> entries, AccessOptions options, int parallel, int maxAnswered) {
    public static final int MAX_ENTRIES = 1_000;

    /** From what a user gave. Throws {@link BadInput}. */
    public static AccessRequest of(List<String> domains, AccessOptions options, int parallel, int maxAnswered) {
        List<ListEntry> entries =
                ListEntry.distinct(domains.stream()).limit(MAX_ENTRIES + 1).toList();
        if (entries.isEmpty()) throw new BadInput("Give at least one domain, such as example.com.");
        if (entries.size() > MAX_ENTRIES) throw new BadInput("A job takes at most 1,000 domains; split the list.");
        if (maxAnswered < 1) throw new BadInput("The limit must allow at least one domain to be checked.");
        return new AccessRequest(entries, options, AccessChecker.requireParallel(parallel), maxAnswered);
    }

    /** The most domains that can answer, and so be charged for. */
    public int mostAnswered() {
        return (int) Math.min(
                maxAnswered,
                entries.stream().filter(entry -> entry.site() != null).count());
    }
}
