package dev.plumbline.core.analysis;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.extract.Link;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.core.visit.Visit;
import java.util.List;
import java.util.stream.Stream;

/** Every link of a crawl with its text, which is too much to keep in a report. */
public final class Links {
    private Links() {}

    /**
     * The anchors on one page that lead to one address.
     *
     * @param target for the site's own, spelled as in the report's pages
     * @param text their distinct accessible names, joined by " | "
     * @param rel {@code nofollow} when none of them may be followed, else empty
     */
    public record Row(Url source, Url target, String text, String rel, boolean internal, int count) {}

    /** Reads the visits again, one at a time. Close the stream. */
    public static Stream<Row> of(Crawl crawl) {
        return crawl.visits()
                .get()
                .filter(Visit::isPage)
                .flatMap(page -> requireNonNull(page.content().facts()).links().stream()
                        .map(link -> row(crawl.home(), page.url(), link)));
    }

    /** The links to one page from the others. */
    public static List<Row> to(Crawl crawl, Url page) {
        try (Stream<Row> all = of(crawl)) {
            return all.filter(row -> row.target().equals(page) && !row.source().equals(page))
                    .toList();
        }
    }

    private static Row row(Url home, Url source, Link link) {
        boolean internal = home.isSameSite(link.target());
        Url target = (internal ? link.target().asPage() : link.target()).withoutCredentials();
        return new Row(
                source,
                target,
                String.join(" | ", link.texts()),
                link.followed() ? "" : "nofollow",
                internal,
                link.count());
    }
}
