package dev.plumbline.core.robots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Judges a path for many crawlers at once, and tries each rule only once however many of them share it. */
public final class Panel {
    private final int size;
    private final List<Shared> shared = new ArrayList<>();

    private record Shared(BitSet crawlers, RuleSet rules) {}

    /** Takes, for each crawler, the groups that it obeys. */
    public Panel(List<List<Group>> groupsByCrawler) {
        size = groupsByCrawler.size();
        var obeyedBy = new java.util.IdentityHashMap<Group, BitSet>();
        for (int i = 0; i < size; i++) {
            for (Group group : groupsByCrawler.get(i))
                obeyedBy.computeIfAbsent(group, _ -> new BitSet()).set(i);
        }
        Map<BitSet, List<Group>> byAudience = new HashMap<>();
        obeyedBy.forEach((group, crawlers) ->
                byAudience.computeIfAbsent(crawlers, _ -> new ArrayList<>()).add(group));
        byAudience.forEach((crawlers, groups) -> shared.add(new Shared(crawlers, new RuleSet(groups))));
    }

    /** One verdict for each crawler, in their order. The path must be percent-encoded already. */
    public List<Verdict> judge(String pathAndQuery) {
        PathText path = new PathText(pathAndQuery);
        RuleSet.Match[] best = new RuleSet.Match[size];
        Arrays.fill(best, RuleSet.Match.NONE);
        for (Shared part : shared) {
            RuleSet.Match match = part.rules().strongestMatch(path);
            for (int i = part.crawlers().nextSetBit(0);
                    i >= 0;
                    i = part.crawlers().nextSetBit(i + 1)) {
                if (match.beats(best[i])) best[i] = match;
            }
        }
        List<Verdict> verdicts = new ArrayList<>(size);
        for (RuleSet.Match match : best) verdicts.add(match.verdict());
        return verdicts;
    }
}
