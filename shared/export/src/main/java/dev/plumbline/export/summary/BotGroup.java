package dev.plumbline.export.summary;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.Mention;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The bots of one kind, and what robots.txt asks of them. */
public record BotGroup(Bot.Kind kind, List<BotAccess> bots) {
    public static List<BotGroup> of(List<BotAccess> all) {
        return Stream.of(Bot.Kind.values())
                .map(kind -> new BotGroup(
                        kind, all.stream().filter(bot -> bot.kind() == kind).toList()))
                .filter(group -> !group.bots.isEmpty())
                .toList();
    }

    public String label() {
        return switch (kind) {
            case SEARCH_ENGINE -> "Search engines";
            case AI_SEARCH -> "AI search";
            case USER_FETCH -> "User fetchers";
            case TRAINING -> "AI training";
        };
    }

    public List<BotAccess> blocked() {
        return bots.stream().filter(BotGroup::isBlocked).toList();
    }

    /** Such as "2 of 7 blocked". */
    public String verdict() {
        int blocked = blocked().size();
        if (blocked == 0 || blocked == bots.size()) {
            return "All " + bots.size() + (blocked == 0 ? " allowed" : " blocked");
        }
        return blocked + " of " + bots.size() + " blocked";
    }

    public Tone tone() {
        return blocked().isEmpty() ? Tone.GOOD : blockedTone();
    }

    public Tone tone(BotAccess bot) {
        return isBlocked(bot) ? blockedTone() : Tone.GOOD;
    }

    /** Keeping out training bots and user fetchers is the owner's choice, so it is not shown as a fault. */
    private Tone blockedTone() {
        return switch (kind) {
            case SEARCH_ENGINE -> Tone.ERROR;
            case AI_SEARCH -> Tone.WARNING;
            case USER_FETCH, TRAINING -> Tone.NOTICE;
        };
    }

    /** The rule that decided, or why none did. */
    public static String reason(BotAccess bot) {
        if (bot.rule() != null) {
            return Words.clip(bot.rule().cited(), 160);
        }
        if (isBlocked(bot)) {
            return "robots.txt could not be read";
        }
        return bot.mention() == Mention.NOT_APPLICABLE ? "no robots.txt" : "no rule closes /";
    }

    /** What the file says besides the verdicts, and what is wrong with it, as sentences. */
    public static List<String> remarks(AccessRow row) {
        List<String> remarks = new ArrayList<>(row.warnings());
        if (row.effectivePolicy() != null) {
            remarks.addAll(row.effectivePolicy().contradictions());
        }
        if (row.error() != null) {
            remarks.add(row.error().message());
        }
        return remarks;
    }

    private static boolean isBlocked(BotAccess bot) {
        return bot.verdict() == BotAccess.Outcome.BLOCKED;
    }
}
