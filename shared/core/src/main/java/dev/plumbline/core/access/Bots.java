package dev.plumbline.core.access;

import dev.plumbline.core.base.Resources;
import dev.plumbline.core.base.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The crawlers in {@code bots.tsv}. */
public final class Bots {
    public static final List<Bot> ALL = Resources.text(Bots.class, "bots.tsv")
            .lines()
            .skip(1)
            .map(Bots::parse)
            .toList();
    public static final List<String> TOKENS = ALL.stream().map(Bot::token).toList();

    private Bots() {}

    public static Optional<Bot> find(String token) {
        return ALL.stream().filter(bot -> bot.token().equalsIgnoreCase(token)).findFirst();
    }

    /** Takes any letter case, and refuses an unknown token with the nearest known one. */
    public static Bot named(String token) {
        return find(token.strip()).orElseThrow(() -> Spelling.unknown("bot", token, TOKENS));
    }

    public static List<Bot> ofKind(Bot.Kind kind) {
        return ALL.stream().filter(bot -> bot.kind() == kind).toList();
    }

    private static Bot parse(String row) {
        String[] cells = row.split("\t", -1);
        Bot.Kind kind = Bot.Kind.valueOf(cells[2].toUpperCase(Locale.ROOT).replace('-', '_'));
        return new Bot(
                cells[0],
                cells[1],
                kind,
                cells[3].equals("yes"),
                cells[4],
                cells[5],
                cells[6].isEmpty() ? null : cells[6],
                cells[7].isEmpty() ? null : cells[7]);
    }
}
