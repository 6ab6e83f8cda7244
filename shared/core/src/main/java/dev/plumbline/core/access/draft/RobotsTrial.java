package dev.plumbline.core.access.draft;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.RobotsFaults;
import dev.plumbline.core.access.TextFiles;
import dev.plumbline.core.access.Warnings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.robots.RobotsTxt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a draft robots.txt would ask of some bots.
 *
 * @param warnings about the file as a whole, and about its malformed lines
 */
public record RobotsTrial(List<BotAccess> bots, List<String> warnings, String caveat) {
    public static RobotsTrial of(byte[] draft, AccessOptions options) {
        RobotsTxt robots = parseAsServed(draft);
        List<String> warnings = new ArrayList<>(Warnings.ofContent(draft, draft.length > Limits.ROBOTS_BYTES, robots));
        if (!TextFiles.isHtml(draft) && !TextFiles.isUtf16(draft)) warnings.addAll(RobotsFaults.syntax(robots));
        return new RobotsTrial(
                BotRules.of(robots, options.chosenBots()).access(options.paths()), warnings, AccessRow.CAVEAT);
    }

    static RobotsTxt parseAsServed(byte[] draft) {
        return RobotsTxt.parse(Arrays.copyOf(draft, Math.min(draft.length, Limits.ROBOTS_BYTES)));
    }
}
