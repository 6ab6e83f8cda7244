package dev.plumbline.core.site;

import dev.plumbline.core.url.Url;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What refers to what, in int arrays. A page's references to itself are left out. */
public final class LinkGraph {
    private final List<Address> all;
    private final List<Address> pages;
    private final Address start;
    private final Address home;

    /** The edges into address i are {@code incoming[firstIncoming[i]]} up to the next address's first. */
    private final int[] firstIncoming;

    private final int[] incoming;
    private final int[] ends;
    private final int[] inlinks;
    private final int[] followedInlinks;
    private final Paths shortest;

    /** Shortest paths from the start. */
    public final class Paths {
        private final int[] depths = new int[all.size()];
        private final int[] parents = new int[all.size()];

        /** Breadth first, where a redirect or a refresh costs no click. */
        private Paths(BiPredicate<Address, Reference> passable) {
            Arrays.fill(depths, Integer.MAX_VALUE);
            Deque<Address> waiting = new ArrayDeque<>();
            reach(start, -1, 0, false, waiting);
            while (!waiting.isEmpty() || depths[home.id()] > 0) {
                if (waiting.isEmpty()) reach(home, -1, 0, false, waiting);
                Address from = waiting.removeFirst();
                int depth = depths[from.id()];
                if (from.redirectsTo != null) reach(from.redirectsTo, from.id(), depth, false, waiting);
                for (int edge : from.edges) {
                    Reference reference = Reference.of(edge);
                    if (!reference.leadsThere() || !passable.test(from, reference)) continue;
                    boolean click = reference.isAnchor();
                    reach(all.get(Reference.idOf(edge)), from.id(), click ? depth + 1 : depth, click, waiting);
                }
            }
        }

        private void reach(Address address, int parent, int depth, boolean click, Deque<Address> waiting) {
            if (depth >= depths[address.id()]) return;
            depths[address.id()] = depth;
            parents[address.id()] = parent;
            if (click) waiting.addLast(address);
            else waiting.addFirst(address);
        }

        public boolean reaches(Address address) {
            return knows(address) && depths[address.id()] != Integer.MAX_VALUE;
        }

        /** Null if no path leads there. */
        public @Nullable Integer depth(Address address) {
            return reaches(address) ? depths[address.id()] : null;
        }

        public @Nullable Address parent(Address address) {
            return reaches(address) && parents[address.id()] >= 0 ? all.get(parents[address.id()]) : null;
        }
    }

    LinkGraph(List<Address> all, List<Address> pages, Address start, Address home) {
        this.all = all;
        this.pages = pages;
        this.start = start;
        this.home = home;
        firstIncoming = new int[all.size() + 1];
        for (Address page : pages) {
            for (int edge : page.edges) firstIncoming[Reference.idOf(edge) + 1]++;
        }
        for (int id = 0; id < all.size(); id++) firstIncoming[id + 1] += firstIncoming[id];
        incoming = new int[firstIncoming[all.size()]];
        int[] next = firstIncoming.clone();
        for (Address page :
                pages.stream().sorted(Comparator.comparing(Address::url)).toList()) {
            for (int edge : page.edges)
                incoming[next[Reference.idOf(edge)]++] = Reference.of(edge).edge(page);
        }
        ends = all.stream().mapToInt(address -> address.end().id()).toArray();
        inlinks = countInlinks(false);
        followedInlinks = countInlinks(true);
        shortest = new Paths((_, _) -> true);
    }

    public Paths shortestPaths() {
        return shortest;
    }

    /** The shortest paths that leave a page only by the references that the test lets through. */
    public Paths paths(BiPredicate<Address, Reference> passable) {
        return new Paths(passable);
    }

    /** The pages that refer to exactly this address in one of these ways, in order of address. */
    public List<Url> referrers(Address target, Predicate<Reference> way) {
        if (!knows(target)) return List.of();
        List<Url> found = new ArrayList<>();
        int last = -1;
        for (int i = firstIncoming[target.id()]; i < firstIncoming[target.id() + 1]; i++) {
            int source = Reference.idOf(incoming[i]);
            if (source == last || source == target.id() || !way.test(Reference.of(incoming[i]))) continue;
            found.add(all.get(source).url());
            last = source;
        }
        return List.copyOf(found);
    }

    public boolean isReferred(Address target, Predicate<Reference> way) {
        if (!knows(target)) return false;
        for (int i = firstIncoming[target.id()]; i < firstIncoming[target.id() + 1]; i++) {
            if (Reference.idOf(incoming[i]) != target.id() && way.test(Reference.of(incoming[i]))) return true;
        }
        return false;
    }

    /** Whether an anchor on another page names exactly this address. */
    public boolean isLinked(Address target) {
        return isReferred(target, Reference::isAnchor);
    }

    /** What a page refers to in one of these ways, each once, in document order. */
    public List<Address> targets(Address page, Predicate<Reference> way) {
        return Arrays.stream(page.edges)
                .filter(edge -> way.test(Reference.of(edge)) && Reference.idOf(edge) != page.id())
                .mapToObj(edge -> all.get(Reference.idOf(edge)))
                .distinct()
                .toList();
    }

    /** How many other pages lead here, directly or through redirects. */
    public int inlinks(Address target) {
        return knows(target) ? inlinks[target.id()] : 0;
    }

    /** As {@link #inlinks}, without nofollow links and pages. */
    public int followedInlinks(Address target) {
        return knows(target) ? followedInlinks[target.id()] : 0;
    }

    /** By address id, from 0 to 100. */
    public int[] linkScores() {
        int[][] followed = new int[all.size()][];
        int[] seenFrom = new int[all.size()];
        Arrays.fill(seenFrom, -1);
        for (Address page : pages) {
            int[] targets = new int[page.edges.length];
            int count = 0;
            for (int edge : page.edges) {
                int end = ends[Reference.idOf(edge)];
                if (!isFollowed(page, edge)
                        || end == page.id()
                        || seenFrom[end] == page.id()
                        || !all.get(end).isPage()) continue;
                seenFrom[end] = page.id();
                targets[count++] = end;
            }
            followed[page.id()] = Arrays.copyOf(targets, count);
        }
        return LinkScores.of(pages.stream().mapToInt(Address::id).toArray(), followed);
    }

    private int[] countInlinks(boolean followedOnly) {
        int[] counts = new int[all.size()];
        int[] seenFrom = new int[all.size()];
        Arrays.fill(seenFrom, -1);
        for (Address page : pages) {
            seenFrom[page.id()] = page.id();
            for (int edge : page.edges) {
                if (followedOnly ? !isFollowed(page, edge) : !Reference.of(edge).leadsThere()) continue;
                int target = Reference.idOf(edge);
                for (int id : new int[] {target, ends[target]}) {
                    if (seenFrom[id] != page.id()) counts[id]++;
                    seenFrom[id] = page.id();
                }
            }
        }
        return counts;
    }

    private static boolean isFollowed(Address page, int edge) {
        Reference reference = Reference.of(edge);
        return reference.leadsThere()
                && reference != Reference.NOFOLLOW_LINK
                && !page.summary().nofollow();
    }

    /** An address first asked for after the graph was built has no edges. */
    private boolean knows(Address address) {
        return address.id() >= 0 && address.id() < all.size();
    }
}
