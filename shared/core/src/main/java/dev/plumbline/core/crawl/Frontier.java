package dev.plumbline.core.crawl;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The backlogs and the addresses already requested. It is rebuilt from the plans, each of which holds only its own
 * additions, so neither a long chain nor a wide site makes planning quadratic.
 */
public final class Frontier {
    private final Map<Backlog, Line> lines = new EnumMap<>(Backlog.class);
    private final Set<Object> requested = new HashSet<>();
    private int wave = -1;

    private static final class Line {
        final Deque<Entry> waiting = new ArrayDeque<>();
        final Set<Object> everQueued = new HashSet<>();
        final List<Entry> added = new ArrayList<>();
        int taken;
    }

    public Frontier() {
        for (Backlog backlog : Backlog.values()) lines.put(backlog, new Line());
    }

    /** The last wave that this frontier knows of; -1 for none. */
    public int wave() {
        return wave;
    }

    /** Catches up with a plan that was made elsewhere. */
    public void apply(Plan plan) {
        lines.forEach((backlog, line) -> {
            for (Entry entry : plan.found().getOrDefault(backlog, List.of())) {
                line.everQueued.add(identity(entry));
                line.waiting.add(entry);
            }
            while (line.taken < plan.taken().getOrDefault(backlog, 0)) drop(backlog);
        });
        plan.entries().forEach(this::markRequested);
        plan.skipped().forEach(visit -> markRequested(visit.entry()));
        wave = plan.wave();
    }

    /** Whether a page or link has been requested or already waits in this backlog. */
    boolean knows(Backlog backlog, Url url) {
        return requested.contains(url) || line(backlog).everQueued.contains(url);
    }

    void add(Backlog backlog, Entry entry) {
        Line line = line(backlog);
        if (requested.contains(identity(entry)) || !line.everQueued.add(identity(entry))) return;
        line.waiting.add(entry);
        line.added.add(entry);
    }

    int everQueued(Backlog backlog) {
        return line(backlog).everQueued.size();
    }

    /** The next entry that was not requested by way of another backlog. */
    @Nullable
    Entry peek(Backlog backlog) {
        Deque<Entry> waiting = line(backlog).waiting;
        while (!waiting.isEmpty() && requested.contains(identity(waiting.getFirst()))) drop(backlog);
        return waiting.peekFirst();
    }

    void drop(Backlog backlog) {
        line(backlog).waiting.removeFirst();
        line(backlog).taken++;
    }

    boolean wasRequested(Url page) {
        return requested.contains(page);
    }

    void markRequested(Entry entry) {
        requested.add(identity(entry));
    }

    /** Quick, where {@link #unvisited} is exact. */
    int roughlyUnvisited() {
        return Backlog.OF_PAGES.stream()
                .mapToInt(backlog -> line(backlog).waiting.size())
                .max()
                .orElse(0);
    }

    int unvisited() {
        return (int) Backlog.OF_PAGES.stream()
                .flatMap(backlog -> line(backlog).waiting.stream())
                .map(Entry::url)
                .filter(url -> !requested.contains(url))
                .distinct()
                .count();
    }

    /** Ends the planning of a wave, and records in its plan what that changed here. */
    Plan seal(List<Entry> entries, List<Integer> lanes, List<Visit> skipped, Standing standing) {
        Map<Backlog, List<Entry>> found = new EnumMap<>(Backlog.class);
        Map<Backlog, Integer> taken = new EnumMap<>(Backlog.class);
        lines.forEach((backlog, line) -> {
            if (!line.added.isEmpty()) found.put(backlog, List.copyOf(line.added));
            if (line.taken > 0) taken.put(backlog, line.taken);
            line.added.clear();
        });
        return new Plan(++wave, entries, lanes, skipped, found, taken, standing);
    }

    private Line line(Backlog backlog) {
        return requireNonNull(lines.get(backlog));
    }

    /** Pages and link checks share their addresses, so that each is requested once. */
    private static Object identity(Entry entry) {
        if (entry.kind() == Entry.Kind.PAGE || entry.kind().isLinkCheck()) return entry.url();
        return (entry.kind().isSitemap() ? Entry.Kind.SITEMAP : entry.kind()) + " " + entry.agent() + " " + entry.url();
    }
}
