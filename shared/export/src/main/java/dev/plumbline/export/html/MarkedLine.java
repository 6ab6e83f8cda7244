package dev.plumbline.export.html;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotAccess;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A line of robots.txt, as the bot table shows it.
 *
 * @param decides the bots whose verdict this line decides; empty for most lines
 */
public record MarkedLine(int number, String text, List<String> decides, boolean blocks) {
    private static final int SHOWN_FROM_THE_TOP = 300;

    /** The top of the file, and every deciding line below that. */
    public static List<MarkedLine> of(AccessRow row) {
        if (row.robotsTxt() == null || row.robotsTxt().raw() == null) return List.of();
        List<String> lines = row.robotsTxt().raw().lines().toList();
        Map<Integer, List<BotAccess>> byLine = row.bots().stream()
                .filter(bot -> bot.line() != null)
                .collect(groupingBy(bot -> requireNonNull(bot.line())));
        return IntStream.rangeClosed(1, lines.size())
                .filter(number -> number <= SHOWN_FROM_THE_TOP || byLine.containsKey(number))
                .mapToObj(number -> {
                    List<BotAccess> bots = byLine.getOrDefault(number, List.of());
                    return new MarkedLine(
                            number,
                            dev.plumbline.export.summary.Words.clip(lines.get(number - 1), 300),
                            bots.stream().map(BotAccess::token).toList(),
                            bots.stream().anyMatch(bot -> bot.verdict() == BotAccess.Outcome.BLOCKED));
                })
                .toList();
    }
}
