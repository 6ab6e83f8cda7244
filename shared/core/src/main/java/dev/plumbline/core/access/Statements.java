package dev.plumbline.core.access;

import dev.plumbline.core.fetch.Headers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Finds {@link Statement}s in the places where sites make them. */
public final class Statements {
    private Statements() {}

    /**
     * What a page says of itself.
     *
     * @param directives of its robots meta tags and headers that address every crawler, in lower case
     */
    public static List<Statement> ofPage(Headers headers, Collection<String> directives) {
        List<Statement> statements = new ArrayList<>();
        for (String header : headers.all("content-usage")) {
            Preference.parse(Preference.Syntax.CONTENT_USAGE, header)
                    .uses()
                    .forEach((use, allowed) -> statements.add(
                            new Statement(use, allowed, "the header \"Content-Usage: " + header + "\"")));
        }
        for (String directive : directives) {
            List<Use> refused = switch (directive) {
                case "noindex", "none" -> List.of(Use.SEARCH, Use.AI_ANSWERS);
                case "nosnippet", "max-snippet:0" -> List.of(Use.AI_ANSWERS);
                case "noai" -> List.of(Use.TRAINING);
                default -> List.of();
            };
            refused.forEach(use -> statements.add(new Statement(use, false, "the page's " + directive + " directive")));
        }
        return statements;
    }
}
