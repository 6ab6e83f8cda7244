package dev.plumbline.core.checks;

import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.visit.Entry.Kind;
import java.util.List;

/** Languages, structured data and link previews. */
class AnnotationChecksTest extends CheckCases {
    AnnotationChecksTest() {
        String pair = alternate("en", "/") + alternate("de", "/a");
        check("html-lang-missing")
                .fires(raw("<p>Text"), "/")
                .spares("a page that only forwards", raw("<meta http-equiv=refresh content='0; url=/a'><p>Moved"));
        check("html-lang-invalid")
                .fires(raw("<html lang=en_US>Text"), "/")
                .spares(
                        "less usual tags",
                        pages(
                                3,
                                n -> "/p" + n,
                                n -> Reply.html("<html lang="
                                        + List.of("es-419", "zh-Hant", "fil").get(n) + ">Text")));
        check("hreflang-invalid-code")
                .fires(head(alternate("en-UK", "/")), "/")
                .spares(
                        "Ukrainian and scripts",
                        head(alternate("uk", "/") + alternate("ZH-hant-tw", "/") + alternate("X-Default", "/")));
        check("hreflang-no-return")
                .fires(head(pair).page("/a", ""), "/")
                .spares(
                        "a header",
                        head(pair).page("/a", doc("").with("Link", "<{origin}/>; rel=alternate; hreflang=en")))
                .spares("an unread page", head(pair));
        check("hreflang-no-self")
                .fires(head(alternate("de", "/a")), "/")
                .spares("a variant", head(pair).page("/?v=2", pair + canonical("/"), ""));
        check("hreflang-target-not-200")
                .fires(head(pair).status("/a", 404), "/a")
                .spares(
                        "a default that redirects",
                        head(alternate("x-default", "/a")).redirect("/a", 302, "/"));
        check("hreflang-target-not-indexable")
                .fires(head(pair).page("/a", noindex(), ""), "/a")
                .spares(
                        "a regional copy",
                        head(alternate("en-US", "/") + alternate("en-GB", "/a")).page("/a", canonical("/"), ""));
        check("hreflang-conflict")
                .fires(head(pair + alternate("de", "/b")), "/")
                .spares(
                        "one address for several regions",
                        head(alternate("en-GB", "/") + alternate("en-IE", "/") + alternate("x-default", "/")));
        check("hreflang-no-x-default")
                .fires(head(pair), "/")
                .spares("one language", head(alternate("en-GB", "/") + alternate("en-US", "/a")));
        check("hreflang-relative")
                .fires(head("<link rel=alternate hreflang=en href=/>"), "/")
                .spares("a feed", head(rel("alternate", "/feed.xml")));
        check("hreflang-lang-mismatch")
                .fires(head(alternate("fr", "/")), "/")
                .spares("Norwegian", raw("<html lang=nb>" + alternate("no-NO", "/") + "Text"));
        check("hreflang-outside-head")
                .fires(body("<p>Text</p>" + pair), "/")
                .spares("an anchor", body("<a rel=alternate hreflang=de href=/a>Deutsch</a>"));

        check("jsonld-syntax")
                .fires(json("{'name': 'A',}"), "/")
                .spares("arrays and entities", json("[{'name': 'Fish &quot; ships'}]"));
        check("schema-context-or-type-missing")
                .fires(json("{'name': 'A'}"), "/")
                .spares("a graph", schema("'@graph': [{'@type': 'WebSite'}, {'@id': '#us'}]"));
        check("schema-unknown-term")
                .fires(schema("'@type': 'Organisation'"), "/")
                .spares(
                        "inputs and other vocabularies",
                        schema("'@type': 'SearchAction', 'query-input': 'required', 'dc:title': 'A'"));
        check("schema-required-missing")
                .fires(schema("'@type': ['Restaurant'], 'name': 'A'"), "/")
                .spares(
                        "one thing in two objects",
                        schema(
                                "'@graph': [{'@type': 'Restaurant', '@id': '#r', 'name': 'A'}, {'@id': '#r', 'address': 'Pier 1'}, {'@type': 'Article'}]"));
        check("schema-value-invalid")
                .fires(schema("'@type': 'Offer', 'price': '12,50 €'"), "/")
                .spares(
                        "text, days and other scales",
                        schema(
                                "'@type': 'Offer', 'price': '12.50', 'priceCurrency': 'EUR', 'validFrom': '2027-01-04', 'ratingValue': 87, 'bestRating': '100'"));
        check("schema-breadcrumb-invalid")
                .fires(schema("'@type': 'BreadcrumbList', 'itemListElement': [{'name': 'A'}]"), "/")
                .spares(
                        "a nested name and a last item",
                        schema(
                                "'@type': 'BreadcrumbList', 'itemListElement': [{'position': 1, 'item': {'@id': '/', 'name': 'A'}}, {'position': 2, 'name': 'B'}]"));
        String offer = script(
                "{'@context': 'https://schema.org', '@type': 'Product', 'name': 'Tour', 'offers': {'@type': 'Offer', 'price': '1250.50'}}");
        check("schema-differs-from-page")
                .fires(body(offer + "Tour for 99.00 €" + prose(60, 1)), "/")
                .spares("a local format", body(offer + "Tour für 1.250,50 €" + prose(60, 1)));
        check("schema-absent")
                .fires(body("Text"), "/")
                .spares("microdata", body("<p itemscope itemtype=https://schema.org/Organization>Text"));

        String preview = meta("og:title", "Tours") + meta("og:image", "{origin}/a.gif");
        check("og-incomplete").fires(head(meta("og:title", "Tours")), "/").spares("name for property", head(preview));
        check("og-image-unusable")
                .fires(
                        head(preview).visit(Kind.SOCIAL_IMAGE, "/a.gif", Reply.of("image/gif", "GIF89a@\0@\0")),
                        "/a.gif")
                .fires(head(meta("og:image", "/a.gif")), "/")
                .spares("a slow generator", head(preview).failed(Kind.SOCIAL_IMAGE, "/a.gif", Failure.Kind.TIMEOUT));
        check("og-url-mismatch")
                .fires(head(canonical("/") + meta("og:url", "{origin}/a")), "/")
                .spares("another spelling", head(canonical("/") + meta("og:url", "https://EXAMPLE.com")));
        check("twitter-card-missing").fires(head(""), "/").spares("Open Graph", head(preview));
    }

    private static String alternate(String code, String path) {
        return "<link rel=alternate hreflang=" + code + " href='{origin}" + path + "'>";
    }

    private static String script(String json) {
        return "<script type=application/ld+json>" + json.replace('\'', '"') + "</script>";
    }

    private static ScriptedSite json(String json) {
        return head(script(json));
    }

    private static ScriptedSite schema(String properties) {
        return json("{'@context': 'https://schema.org', " + properties + "}");
    }
}
