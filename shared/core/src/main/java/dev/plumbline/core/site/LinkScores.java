package dev.plumbline.core.site;

import java.util.Arrays;

/** PageRank over a site's own links, on a logarithmic scale where the best page has 100. */
final class LinkScores {
    private static final double DAMPING = 0.85;
    private static final int MOST_ROUNDS = 50;
    private static final double SETTLED = 0.001;

    private LinkScores() {}

    /** Both the targets and the result are indexed by address id. */
    static int[] of(int[] pages, int[][] targets) {
        double[] rank = new double[targets.length];
        for (int page : pages) rank[page] = 1;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double[] next = new double[targets.length];
            for (int page : pages) {
                next[page] += 1 - DAMPING;
                double share = DAMPING * rank[page] / Math.max(1, targets[page].length);
                for (int target : targets[page]) next[target] += share;
            }
            double change = 0;
            for (int page : pages) change += Math.abs(next[page] - rank[page]);
            rank = next;
            if (change < SETTLED * pages.length) break;
        }
        double best = Arrays.stream(rank).max().orElse(1);
        int[] scores = new int[targets.length];
        for (int page : pages)
            scores[page] = (int) Math.round(100 * aboveNoLinks(rank[page]) / Math.max(aboveNoLinks(best), 1e-9));
        return scores;
    }

    /** A page that nothing links to keeps only the rank that every page is given. */
    private static double aboveNoLinks(double rank) {
        return StrictMath.log(rank / (1 - DAMPING));
    }
}
