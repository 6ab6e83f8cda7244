package dev.plumbline.core.testing;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.Report;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sites that many tests need. */
public final class Sites {
    private Sites() {}

    /** A home page that links to so many others, /p0 and on. */
    public static Function<MockSite.Hit, Reply> wide(int pages, long delayMillis) {
        Reply home =
                Reply.linksTo(IntStream.range(0, pages).mapToObj(n -> "/p" + n).toArray(String[]::new));
        return hit -> (hit.path().equals("/")
                        ? home
                        : hit.path().matches("/p\\d+")
                                ? Reply.page("Page " + hit.path(), "<a href=/>Home</a>")
                                : Reply.status(404))
                .after(delayMillis);
    }

    /** Seven pages, with a redirect, a broken link, a blocked page, images and a page that only the sitemap knows. */
    public static Reply faulty(MockSite.Hit hit) {
        return switch (hit.path()) {
            case "/robots.txt" -> Reply.text("User-agent: *\nDisallow: /staff\n\nUser-agent: GPTBot\nDisallow: /\n");
            case "/sitemap.xml" ->
                Reply.of(
                        "application/xml",
                        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>{origin}/orphan</loc></url></urlset>");
            case "/" -> Reply.linksTo("/a", "/b", "/old", "/gone", "/staff");
            case "/a" ->
                Reply.page(
                        "Tours",
                        "<img src=/boat.png><img alt=Pier src=/pier.png><a href=/d>Prices</a><a href=/e#lost>Times</a>");
            case "/b", "/c", "/d", "/e", "/orphan" ->
                Reply.page("Page " + hit.path(), "<h1>" + hit.path() + "</h1><a href=/>Home</a>");
            case "/old" -> Reply.redirect(301, "/c");
            case "/boat.png" -> Reply.of("image/png", "x");
            default -> Reply.status(404);
        };
    }

    /** What two audits of one site must agree on: the pages and the findings, without the times. */
    public static String substance(Report report) {
        JsonNode json = Json.MAPPER.valueToTree(report);
        json.findParents("responseMillis")
                .forEach(page -> ((com.fasterxml.jackson.databind.node.ObjectNode) page).remove("responseMillis"));
        return Stream.of("status", "stopReason", "score", "pages", "issues", "notChecked")
                .map(field -> json.get(field).toPrettyString())
                .collect(joining("\n"));
    }
}
