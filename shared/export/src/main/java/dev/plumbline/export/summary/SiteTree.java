package dev.plumbline.export.summary;

import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The site's structure, laid out on a grid: each address stands one column to the right of the page that first leads to
 * it. The largest branches are drawn, and the others are summed up in one box beside their siblings.
 */
public record SiteTree(List<Box> boxes, List<String> columns, int rows) {
    private static final int MOST_ADDRESSES = 26;
    private static final int MOST_BRANCHES = 12;
    private static final int MOST_TWIGS = 4;

    /**
     * An address, or the siblings that were left out.
     *
     * @param url null for those left out
     * @param size how many addresses are reached through it, itself included
     * @param parentRow the row of its parent, in the column before
     */
    public record Box(String label, @Nullable Url url, int size, Tone tone, int column, int row, int parentRow) {}

    private static final class Node {
        final PageRow page;
        final List<Node> children = new ArrayList<>();
        int size = 1;
        int column;
        boolean drawn;

        Node(PageRow page) {
            this.page = page;
        }
    }

    public static SiteTree of(Report report, PageIssues issues, int mostColumns) {
        Node root = grow(report.pages());
        if (root == null || root.children.isEmpty()) {
            return new SiteTree(List.of(), List.of(), 0);
        }
        choose(root, mostColumns);
        List<Box> boxes = new ArrayList<>();
        int rows = place(root, root.page.url().pathAndQuery(), 0, 0, new Layout(boxes, issues, mostColumns));
        int columns = 1 + boxes.stream().mapToInt(Box::column).max().orElse(0);
        return new SiteTree(
                boxes, IntStream.range(0, columns).mapToObj(Chart::clicks).toList(), rows);
    }

    /** A redirect costs no click, so it is left out, and its target hangs from the page that linked to it. */
    private static @Nullable Node grow(List<PageRow> pages) {
        Map<Url, PageRow> byUrl = new HashMap<>();
        Map<Url, Node> nodes = new LinkedHashMap<>();
        for (PageRow page : pages) {
            byUrl.put(page.url(), page);
            if (page.depth() != null && page.outcome() != PageRow.Outcome.REDIRECT) {
                nodes.put(page.url(), new Node(page));
            }
        }
        List<Node> deepestFirst = new ArrayList<>(nodes.values());
        deepestFirst.sort(Comparator.comparing((Node node) -> Objects.requireNonNull(node.page.depth()))
                .reversed());
        Node root = null;
        for (Node node : deepestFirst) {
            Url above = node.page.parent();
            for (int hops = 0; hops < pages.size() && above != null && !nodes.containsKey(above); hops++) {
                PageRow redirect = byUrl.get(above);
                above = redirect == null ? null : redirect.parent();
            }
            Node parent = above == null ? null : nodes.get(above);
            if (parent != null) {
                parent.children.add(node);
                parent.size += node.size;
            } else if (root == null || node.size > root.size) {
                root = node;
            }
        }
        return root;
    }

    private static void choose(Node root, int mostColumns) {
        Comparator<Node> largestFirst = Comparator.<Node>comparingInt(node -> -node.size)
                .thenComparingInt(node -> node.column)
                .thenComparing(node -> node.page.url());
        PriorityQueue<Node> candidates = new PriorityQueue<>(largestFirst);
        candidates.add(root);
        for (int drawn = 0; drawn < MOST_ADDRESSES && !candidates.isEmpty(); drawn++) {
            Node node = candidates.remove();
            node.drawn = true;
            if (node.column + 1 < mostColumns) {
                node.children.forEach(child -> child.column = node.column + 1);
                node.children.sort(largestFirst);
                node.children.stream()
                        .limit(node == root ? MOST_BRANCHES : MOST_TWIGS)
                        .forEach(candidates::add);
            }
        }
    }

    private record Layout(List<Box> boxes, PageIssues issues, int mostColumns) {
        void add(Node node, String label, int row, int parentRow) {
            boxes.add(new Box(label, node.page.url(), node.size, issues.tone(node.page), node.column, row, parentRow));
        }
    }

    /** Puts a node level with its first child, and returns the next free row. */
    private static int place(Node node, String label, int row, int parentRow, Layout layout) {
        layout.add(node, label, row, parentRow);
        List<Node> leftOut = new ArrayList<>();
        int next = row;
        for (Node child : node.children) {
            if (child.drawn) {
                next = place(child, label(child, node), next, row, layout);
            } else {
                leftOut.add(child);
            }
        }
        if (leftOut.isEmpty() || node.column + 1 == layout.mostColumns) {
            return Math.max(next, row + 1);
        }
        if (leftOut.size() == 1) {
            layout.add(leftOut.getFirst(), label(leftOut.getFirst(), node), next, row);
        } else {
            String more = next == row ? Words.count(leftOut.size(), "address") : Words.number(leftOut.size()) + " more";
            int size = leftOut.stream().mapToInt(child -> child.size).sum();
            layout.boxes.add(new Box(more, null, size, Tone.NEUTRAL, node.column + 1, next, row));
        }
        return next + 1;
    }

    /** The path, without the folder that it shares with its parent. */
    private static String label(Node node, Node parent) {
        String path = node.page.url().pathAndQuery();
        String above = parent.page.url().path();
        String folder = above.substring(0, above.lastIndexOf('/') + 1);
        return folder.length() > 1 && path.startsWith(folder) && path.length() > folder.length()
                ? path.substring(folder.length())
                : path;
    }
}
