package dev.plumbline.core.access;

import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How many of an audit's pages each bot may read, and what closes the rest.
 *
 * @param closed a page is listed once for each rule that closes it, not once for each bot
 */
public record Coverage(int pages, List<Share> bots, List<Closed> closed) {
    public record Share(String token, int allowed, int blocked) {}

    /**
     * The pages that one rule closes to the same bots.
     *
     * @param origin whose robots.txt has the rule
     * @param rule null when that file was unreachable
     * @param urls empty when the rule closes every page of the audit
     */
    public record Closed(String origin, @Nullable Rule rule, List<String> bots, int count, List<Url> urls) {}

    private record Cause(String origin, @Nullable Rule rule, BitSet bots) {}

    /** Each page is judged by the file of its own origin. */
    public static Coverage of(Map<String, SiteFile> robotsByOrigin, List<Url> pages) {
        Map<String, BotRules> rulesByOrigin = new HashMap<>();
        robotsByOrigin.forEach((origin, file) -> rulesByOrigin.put(origin, BotRules.of(file, Bots.ALL)));
        int[] blocked = new int[Bots.ALL.size()];
        Map<Cause, List<Url>> byCause = new LinkedHashMap<>();
        for (Url page : pages) {
            String origin = page.origin();
            BotRules rules = rulesByOrigin.get(origin);
            if (rules == null) continue;
            List<Verdict> verdicts = rules.judge(page.pathAndQuery());
            Map<Verdict, BitSet> botsByVerdict = new LinkedHashMap<>();
            for (int bot = 0; bot < blocked.length; bot++) {
                if (verdicts.get(bot).allowed()) continue;
                blocked[bot]++;
                botsByVerdict
                        .computeIfAbsent(verdicts.get(bot), _ -> new BitSet())
                        .set(bot);
            }
            botsByVerdict.forEach((verdict, bots) -> byCause.computeIfAbsent(
                            new Cause(origin, verdict.rule(), bots), _ -> new ArrayList<>())
                    .add(page));
        }
        List<Closed> closed = new ArrayList<>();
        byCause.forEach((cause, urls) -> closed.add(new Closed(
                cause.origin(),
                cause.rule(),
                cause.bots().stream().mapToObj(Bots.TOKENS::get).toList(),
                urls.size(),
                urls.size() == pages.size() ? List.of() : urls)));
        closed.sort(Comparator.comparingInt(one -> -one.count()));
        return new Coverage(
                pages.size(),
                IntStream.range(0, blocked.length)
                        .mapToObj(bot -> new Share(Bots.TOKENS.get(bot), pages.size() - blocked[bot], blocked[bot]))
                        .toList(),
                closed);
    }
}
