package dev.plumbline.core.access;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.stream.Stream;

/**
 * What to say about each site.
 *
 * @param bots tokens, as {@code bots.tsv} spells them
 * @param paths percent-encoded; the first is always {@code /}
 * @param raw whether the row carries the text of robots.txt
 */
public record AccessOptions(List<String> bots, List<String> paths, boolean raw) {
    public static final int MAX_PATHS = 20;
    public static final AccessOptions STANDARD = new AccessOptions(Bots.TOKENS, List.of("/"), false);

    /** From what a user typed; no bots means all of them. Throws {@link BadInput}. */
    public static AccessOptions of(List<String> bots, List<String> paths, boolean raw) {
        List<String> checked = Stream.concat(Stream.of("/"), paths.stream().map(AccessOptions::path))
                .distinct()
                .toList();
        if (checked.size() > MAX_PATHS + 1) {
            throw new BadInput("At most " + MAX_PATHS + " paths besides / can be checked, and " + (checked.size() - 1)
                    + " were given.");
        }
        List<String> tokens = bots.stream()
                .filter(bot -> !bot.isBlank())
                .map(bot -> Bots.named(bot).token())
                .distinct()
                .toList();
        return new AccessOptions(tokens.isEmpty() ? Bots.TOKENS : tokens, checked, raw);
    }

    /** A path as a crawler would request it, from a path with or without its slash, or from a whole address. */
    public static String path(String typed) {
        String text = typed.strip();
        if (text.length() > Limits.URL_LENGTH) throw tooLong();
        String address = text.matches("(?is)https?://.*")
                ? text
                : "https://site.invalid" + (text.startsWith("/") ? "" : "/") + text;
        String path = Url.parse(address)
                .orElseThrow(() -> new BadInput("\"" + text + "\" is not a path; write it like /shop/."))
                .pathAndQuery();
        if (path.length() > Limits.URL_LENGTH) throw tooLong();
        return path;
    }

    private static BadInput tooLong() {
        return new BadInput("A path can have at most " + Limits.URL_LENGTH + " characters.");
    }

    public List<Bot> chosenBots() {
        return bots.equals(Bots.TOKENS)
                ? Bots.ALL
                : bots.stream().map(Bots::named).toList();
    }
}
