package dev.plumbline.core.extract;

import dev.plumbline.core.fetch.Headers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The robots directives of a response, from its headers and then its meta elements. */
public record RobotsDirectives(List<RobotsDirective> all) {
    public static final List<String> SEARCH_BOTS = List.of("googlebot", "bingbot");

    /** For a response that is not a page, and so has no meta elements. */
    public static RobotsDirectives ofHeaders(Headers headers) {
        List<RobotsDirective> found = new ArrayList<>();
        for (String header : headers.all("x-robots-tag")) {
            RobotsDirectiveParser.parse(header, RobotsDirective.ALL_BOTS, Source.HEADER, found);
        }
        return new RobotsDirectives(found);
    }

    /** The first directive that tells the bot so; {@code none} counts as noindex and as nofollow. */
    public Optional<RobotsDirective> find(String bot, String name) {
        for (RobotsDirective directive : all) {
            if (directive.means(name) && directive.reaches(bot)) return Optional.of(directive);
        }
        return Optional.empty();
    }

    /** The first directive that tells Googlebot or Bingbot so. */
    public Optional<RobotsDirective> forSearch(String name) {
        for (String bot : SEARCH_BOTS) {
            Optional<RobotsDirective> found = find(bot, name);
            if (found.isPresent()) return found;
        }
        return Optional.empty();
    }

    public boolean noindex() {
        return forSearch("noindex").isPresent();
    }

    public boolean nofollow() {
        return forSearch("nofollow").isPresent();
    }
}
