package dev.plumbline.core.access.draft;

import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What publishing a draft would change for the pages of an audit.
 *
 * @param changes those that touch the most pages first
 */
public record DraftImpact(int pages, List<Change> changes) {
    /**
     * Pages that change for the same bots, for the same reason.
     *
     * @param becomes the verdict under the draft
     * @param before the rule that decides now; null if none matches, as for {@code after}
     */
    public record Change(
            BotAccess.Outcome becomes,
            List<String> bots,
            @Nullable Rule before,
            @Nullable Rule after,
            List<Url> urls) {}

    private record Shift(Verdict before, Verdict after) {}

    /** A page whose origin has no file among {@code robotsByOrigin} counts as open now. */
    public static DraftImpact of(byte[] draft, Map<String, SiteFile> robotsByOrigin, List<Url> pages, List<Bot> bots) {
        BotRules proposed = BotRules.of(RobotsTrial.parseAsServed(draft), bots);
        BotRules open = BotRules.of(RobotsTxt.EMPTY, bots);
        Map<String, BotRules> current = new HashMap<>();
        robotsByOrigin.forEach((origin, file) -> current.put(origin, BotRules.of(file, bots)));
        Map<Map.Entry<Shift, List<String>>, List<Url>> byCause = new LinkedHashMap<>();
        for (Url page : pages) {
            List<Verdict> before = current.getOrDefault(page.origin(), open).judge(page.pathAndQuery());
            List<Verdict> after = proposed.judge(page.pathAndQuery());
            Map<Shift, List<String>> shifted = new LinkedHashMap<>();
            for (int i = 0; i < bots.size(); i++) {
                if (before.get(i).allowed() == after.get(i).allowed()) continue;
                shifted.computeIfAbsent(new Shift(before.get(i), after.get(i)), _ -> new ArrayList<>())
                        .add(bots.get(i).token());
            }
            shifted.forEach((shift, tokens) -> byCause.computeIfAbsent(Map.entry(shift, tokens), _ -> new ArrayList<>())
                    .add(page));
        }
        List<Change> changes = new ArrayList<>();
        byCause.forEach((cause, urls) -> {
            Shift shift = cause.getKey();
            changes.add(new Change(
                    BotAccess.Outcome.of(shift.after()),
                    cause.getValue(),
                    shift.before().rule(),
                    shift.after().rule(),
                    urls));
        });
        changes.sort(Comparator.comparingInt(change -> -change.urls().size()));
        return new DraftImpact(pages.size(), changes);
    }
}
