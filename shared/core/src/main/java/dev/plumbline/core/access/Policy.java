package dev.plumbline.core.access;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Spelling;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which bots a site means to let in. To block is to close every path; to allow is to leave {@code /} open, whatever
 * narrower rules there are.
 *
 * @param allows the bots that the policy speaks of, in the order of {@link Bots#ALL}
 */
public record Policy(Map<Bot, Boolean> allows) {
    private static final Map<String, Bot.Kind> KINDS = Map.of(
            "search",
            Bot.Kind.SEARCH_ENGINE,
            "search-engine",
            Bot.Kind.SEARCH_ENGINE,
            "ai-search",
            Bot.Kind.AI_SEARCH,
            "user-fetch",
            Bot.Kind.USER_FETCH,
            "training",
            Bot.Kind.TRAINING);
    private static final String EXAMPLE = "search=allow,training=block,GPTBot=allow";

    /** Reads a list of {@code KIND=allow|block} and {@code TOKEN=allow|block}, in which a token outranks its kind. */
    public static Policy parse(String text) {
        Map<Bot.Kind, Boolean> byKind = new EnumMap<>(Bot.Kind.class);
        Map<Bot, Boolean> byBot = new HashMap<>();
        for (String entry : text.split(",", -1)) {
            if (entry.isBlank()) continue;
            String[] parts = entry.split("=", -1);
            if (parts.length != 2)
                throw new BadInput("\"" + entry.strip() + "\" is not NAME=allow or NAME=block; a policy looks like "
                        + EXAMPLE + ".");
            String name = parts[0].strip();
            Bot.Kind kind = KINDS.get(name.toLowerCase(Locale.ROOT));
            Boolean allow = allows(parts[1].strip());
            Boolean earlier = kind != null ? byKind.put(kind, allow) : byBot.put(bot(name), allow);
            if (earlier != null && !earlier.equals(allow))
                throw new BadInput("The policy both allows and blocks " + name + ".");
        }
        Map<Bot, Boolean> allows = new LinkedHashMap<>();
        for (Bot bot : Bots.ALL) {
            Boolean allow = byBot.getOrDefault(bot, byKind.get(bot.kind()));
            if (allow != null) allows.put(bot, allow);
        }
        if (allows.isEmpty()) throw new BadInput("The policy is empty; write one like " + EXAMPLE + ".");
        return new Policy(Collections.unmodifiableMap(allows));
    }

    private static Bot bot(String name) {
        return Bots.find(name)
                .orElseThrow(() -> Spelling.unknown(
                        "kind or bot",
                        name,
                        Stream.concat(KINDS.keySet().stream(), Bots.TOKENS.stream())
                                .toList()));
    }

    private static boolean allows(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "allow" -> true;
            case "block" -> false;
            // By spelling these are nearest to their opposite.
            case "disallow", "deny", "no" -> throw Spelling.unknown("policy word", word, List.of("block"));
            default -> throw Spelling.unknown("policy word", word, List.of("allow", "block"));
        };
    }

    /** A sentence for each departure, naming bot and line. A site that could not be checked departs. */
    public List<String> departures(AccessRow row) {
        if (row.error() != null)
            return List.of("The policy could not be checked: " + row.error().message());
        if ("unreachable".equals(row.robotsState())) {
            return List.of("The policy could not be checked: robots.txt "
                    + (row.fetchStatus() == null
                            ? "gave no answer."
                            : "is unreachable (status " + row.fetchStatus() + ")."));
        }
        return row.bots().stream().flatMap(bot -> departure(bot).stream()).toList();
    }

    public Optional<String> departure(BotAccess bot) {
        Boolean allow = allows.get(Bots.named(bot.token()));
        if (allow == null) return Optional.empty();
        boolean open = bot.verdict() == BotAccess.Outcome.ALLOWED;
        String cause = bot.rule() == null ? null : bot.rule().cited();
        if (allow)
            return open
                    ? Optional.empty()
                    : Optional.of(bot.token() + " should be allowed, but " + cause + " blocks it.");
        String should = bot.token() + " should be blocked, but ";
        if (!open)
            return bot.exceptions().stream()
                    .findFirst()
                    .map(rule -> should + rule.cited() + " leaves some paths open.");
        if (cause != null) return Optional.of(should + cause + " lets it in.");
        return Optional.of(should
                + (bot.groupLines().isEmpty()
                        ? "no line addresses it."
                        : "its group on line " + bot.groupLines().getFirst() + " leaves / open."));
    }
}
