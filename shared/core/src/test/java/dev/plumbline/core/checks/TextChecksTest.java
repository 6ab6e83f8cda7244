package dev.plumbline.core.checks;

import dev.plumbline.core.testing.Reply;
import java.nio.charset.StandardCharsets;

/** Titles, descriptions, headings, content, markup and addresses. */
class TextChecksTest extends CheckCases {
    private static final String SHELL = "<div id=root></div><script src=/app.js></script>";

    TextChecksTest() {
        String title = "<title>Harbour tours</title>";
        String description = meta("description", "Daily tours of the old harbour, leaving from the north pier at ten.");
        String twins =
                "<link rel=alternate hreflang=en-GB href='{origin}/a'><link rel=alternate hreflang=en-US href='{origin}/b'>";
        check("title-missing")
                .fires(home(doc("", "<svg><title>Icon</title></svg>Text")), "/")
                .spares("an app shell", home(doc("", SHELL)));
        check("title-multiple")
                .fires(head(title + title), "/")
                .spares("SVG", site().page("/", title, "<svg><title>Icon</title></svg>"));
        check("title-duplicate")
                .fires(linked(title).page("/b", "<title>HARBOUR  tours</title>", ""), "/a", "/b")
                .spares("hreflang siblings", linked(title + twins).page("/b", title + twins, ""))
                .spares("pagination", linked(title).page("/a?page=2", title, ""));
        check("title-too-long")
                .fires(head("<title>" + "Wide words ".repeat(7) + "</title>"), "/")
                .spares("narrow letters and entities", head("<title>" + "it &amp; i ".repeat(10) + "</title>"));
        check("title-too-short")
                .fires(head("<title>Untitled Document</title>"), "/")
                .spares("Japanese", head("<title>山の図書館</title>"));
        check("title-outside-head")
                .fires(home(doc("", "<h1>Tours</h1>" + title)), "/")
                .spares("SVG", body("<svg><title>Icon</title></svg>"));
        check("description-missing")
                .fires(head("<meta property=og:description content=Tours>"), "/")
                .spares("capitals", head(meta("Description", "Tours")));
        check("description-multiple")
                .fires(head(description + description), "/")
                .spares(
                        "other kinds",
                        head(description + meta("twitter:description", "Tours")
                                + "<meta itemprop=description content=Tours>"));
        check("description-duplicate")
                .fires(linked(description).page("/b", description, ""), "/a", "/b")
                .spares("blanks", linked(meta("description", "")).page("/b", meta("description", ""), ""));
        check("description-too-long")
                .fires(head(meta("description", "word ".repeat(40))), "/")
                .spares("entities", head(meta("description", "&eacute;".repeat(100))));
        check("description-too-short")
                .fires(head(meta("description", "Tours")), "/")
                .spares("wide characters", head(meta("description", "山".repeat(26))));
        check("h1-missing")
                .fires(body("<h2>Tours</h2>"), "/")
                .spares("an empty first one", body("<h1></h1><h1><img alt=Tours src=/a.png></h1>"));
        check("h1-multiple")
                .fires(body("<h1>One</h1><h1>Two</h1>"), "/")
                .spares("hidden ones", body("<h1>One</h1><h1 hidden>Two</h1><dialog><h1>Three</h1></dialog>"));
        check("h1-duplicate")
                .fires(body("<h1>Tours</h1>One").page("/a", "<h1>Tours</h1>Two"), "/", "/a")
                .spares(
                        "a logo beside the headline",
                        body("<header><h1>Logo</h1></header><h1>One</h1>")
                                .page("/a", "<header><h1>Logo</h1></header><h1>Two</h1>"));
        check("heading-level-skipped")
                .fires(body("<h1>One</h1><h3>Two</h3>"), "/")
                .spares("a footer", body("<main><h1>One</h1></main><footer><h4>Two</h4></footer>"));

        check("content-exact-duplicate")
                .fires(linked("").page("/b", prose(120, 9)), "/a", "/b")
                .spares("regional twins", linked(twins).page("/b", twins, prose(120, 9)));
        check("content-near-duplicate")
                .fires(body("").page("/a", prose(400, 1) + "One").page("/b", prose(400, 1) + "Two"), "/a", "/b")
                .spares(
                        "shared navigation",
                        pages(2, n -> "/p" + n, n -> doc("", "<nav>" + prose(3000, 7) + "</nav>" + prose(110, n))));
        check("content-thin")
                .fires(body("Nothing yet."), "/")
                .spares("Japanese", body("山の図書館は毎日朝から夕方まで開いています。".repeat(15)))
                .spares("a tool", body("<form><input name=sum></form>"));
        check("content-placeholder")
                .fires(body("<p>Hello [object Object]</p>"), "/")
                .spares("code", body("<pre>{{name}} [object Object]</pre>"));
        check("content-garbled-encoding")
                .fires(body("CrÃªpe, cafÃ© et thÃ©"), "/")
                .spares(
                        "Latin-1 that says so",
                        home(Reply.of(
                                "text/html; charset=iso-8859-1",
                                "Crêpe, café et thé".getBytes(StandardCharsets.ISO_8859_1))));
        check("url-variant-duplicate")
                .fires(linked(title).page("/A/", title, prose(120, 9)), "/A/", "/a")
                .spares("a shared canonical", linked(title).page("/a/", title + canonical("/a"), prose(120, 9)));

        check("charset-missing")
                .fires(home(Reply.of("text/html", "<p>Text")), "/")
                .spares("a meta element alone", home(Reply.of("text/html", "<meta charset=utf-8><p>Text")));
        check("doctype-missing")
                .fires(raw("<p>Text"), "/")
                .spares("a comment before it", raw("\uFEFF<!-- Built today --><!doctype html><p>Text"));
        check("head-closed-early")
                .fires(head("<div></div>" + description), "/")
                .spares("a pixel in noscript", head("<noscript><img src=/p.gif></noscript>" + description));
        check("base-href-invalid")
                .fires(head("<base href=/a/><base href=/b/>"), "/")
                .spares("a relative one", head("<base href=/a/>"));
        check("viewport-missing")
                .fires(raw("<p>Text"), "/")
                .fires(head(meta("viewport", "width=980")), "/")
                .spares("a scale alone", raw(meta("viewport", "initial-scale=1") + "<p>Text"));
        check("viewport-blocks-zoom")
                .fires(head(meta("viewport", "maximum-scale=1.0")), "/")
                .spares("a wide limit", head(meta("viewport", "maximum-scale=10, user-scalable=yes")));
        check("js-app-shell")
                .fires(body(SHELL), "/")
                .spares(
                        "rendering on the server",
                        body("<div id=root>" + prose(80, 1) + "</div><script src=/app.js></script>"));

        check("url-too-long")
                .fires(body("").page("/" + "a".repeat(200), ""), "/" + "a".repeat(200))
                .spares("percent-encoding", body("").page("/" + "山".repeat(60), ""));
        check("url-untidy")
                .fires(body("").page("/Our_Team", ""), "/Our_Team")
                .spares("escapes, ids and locales", body("").page("/pt-BR/crêpes/B07XJ8", ""));
        check("url-tracking-or-session")
                .fires(body(links("/a?utm_source=menu")), "/a?utm_source=menu")
                .spares(
                        "other sites and other names",
                        body(links("https://other.org/?utm_source=us", "/a?not_gclid=1")));
        check("url-crawl-trap")
                .fires(body("").page("/a/b/a/b/a/", ""), "/a/b/a/b/a/")
                .fires(pages(50, n -> "/list?sort=" + n, _ -> doc(title)), "/list")
                .spares("dates", body("").page("/01/01/01/", ""))
                .spares("a catalogue", pages(60, n -> "/item?id=" + n, n -> doc("<title>Item " + n + "</title>")));
    }
}
