package dev.plumbline.export.access;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.export.Destination;
import dev.plumbline.export.summary.BotGroup;
import dev.plumbline.export.summary.Words;
import dev.plumbline.export.text.Terminal;
import dev.plumbline.export.text.Terminal.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Access rows for a terminal. */
public final class AccessText extends AccessWriter {
    private static final int LABEL_WIDTH = 24;

    private final OutputStream out;
    private final Destination destination;
    private final boolean everyBot;

    AccessText(OutputStream out, Destination destination, boolean everyBot) {
        this.out = out;
        this.destination = destination;
        this.everyBot = everyBot;
    }

    /** A line for each bot, and one more for each path whose verdict differs from that of the root. */
    public static void bots(Terminal terminal, List<BotAccess> bots) {
        for (BotGroup group : BotGroup.of(bots)) {
            terminal.heading(group.label());
            for (BotAccess bot : group.bots()) {
                terminal.labelled(
                        Style.PLAIN,
                        bot.token(),
                        LABEL_WIDTH,
                        Style.of(group.tone(bot)),
                        bot.verdict() + ": " + BotGroup.reason(bot));
                bot.paths().stream()
                        .skip(1)
                        .forEach(path -> terminal.line(
                                2 + LABEL_WIDTH,
                                Style.PLAIN,
                                path.path() + " " + path.verdict()
                                        + (path.rule() == null
                                                ? ""
                                                : ": " + path.rule().cited())));
            }
        }
    }

    /** A line for each kind of bot, with the rules that block any of them. */
    public static void kinds(Terminal terminal, AccessRow row) {
        for (BotGroup group : BotGroup.of(row.bots())) {
            terminal.labelled(Style.PLAIN, group.label(), LABEL_WIDTH, Style.of(group.tone()), group.verdict());
            group.blocked().stream()
                    .collect(groupingBy(
                            BotGroup::reason, LinkedHashMap::new, Collectors.mapping(BotAccess::token, joining(", "))))
                    .forEach((reason, tokens) -> terminal.line(2 + LABEL_WIDTH, Style.PLAIN, tokens + ": " + reason));
        }
    }

    /** What the site says besides each bot's verdict. */
    public static void remarks(Terminal terminal, AccessRow row) {
        if (row.effectivePolicy() != null) {
            terminal.labelled(
                    Style.PLAIN,
                    "May be used in",
                    LABEL_WIDTH,
                    Style.PLAIN,
                    row.effectivePolicy().uses().stream()
                            .map(use -> use.use().words() + ": " + use.answer())
                            .collect(joining(", ")));
        }
        if (row.llmsTxt() != null)
            terminal.labelled(
                    Style.PLAIN,
                    "llms.txt",
                    LABEL_WIDTH,
                    Style.PLAIN,
                    Words.capitalised(row.llmsTxt().status()));
        BotGroup.remarks(row).forEach(remark -> terminal.line(2, Style.YELLOW, remark));
    }

    @Override
    void append(AccessRow row) throws IOException {
        Terminal terminal = new Terminal(destination);
        terminal.heading(requireNonNullElse(row.origin(), row.input())
                + (row.error() == null ? "" : " (" + row.error().code() + ")"));
        if (everyBot && row.audited()) {
            bots(terminal, row.bots());
            terminal.heading("In sum");
            if (row.effectivePolicy() != null)
                row.effectivePolicy().uses().forEach(use -> terminal.line(2, Style.PLAIN, use.sentence()));
        } else {
            kinds(terminal, row);
        }
        remarks(terminal, row);
        if (row.robotsTxt() != null && row.robotsTxt().raw() != null) {
            terminal.heading("robots.txt");
            List<String> lines = row.robotsTxt().raw().lines().toList();
            for (int line = 0; line < lines.size(); line++)
                terminal.labelled(Style.DIM, String.valueOf(line + 1), 6, Style.PLAIN, lines.get(line));
        }
        terminal.blank();
        terminal.writeTo(out);
    }

    @Override
    public void close() throws IOException {
        Terminal terminal = new Terminal(destination);
        terminal.line(0, Style.DIM, AccessRow.CAVEAT);
        terminal.writeTo(out);
    }
}
