package dev.plumbline.core.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.sitemap.SitemapParser;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.visit.Entry.Kind;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Links and sitemaps. */
class LinkChecksTest extends CheckCases {
    private static final String OTHER = "https://other.org/";

    LinkChecksTest() {
        check("link-internal-broken")
                .fires(linked(Reply.status(404)), "/a")
                .spares(
                        "a base element",
                        site().page("/", "<base href=/docs/>", links("a"))
                                .page("/docs/a", "")
                                .status("/a", 404));
        check("link-internal-redirects")
                .fires(linked(Reply.redirect(301, "/b")).page("/b", ""), "/a")
                .spares("signing in", linked(Reply.redirect(302, "/login")).page("/login", ""));
        check("link-external-broken").fires(external(404), OTHER).spares("a refusal", external(403));
        check("link-external-unverifiable").fires(external(999), OTHER).spares("a page that is gone", external(410));
        check("link-malformed")
                .fires(body(links("desk@example.com")), "/")
                .spares("other schemes", body(links("tel:+15550100", " /a ", "slack://open")));
        check("link-to-local-host")
                .fires(body("<a href=http://192.168.1.5/admin>Admin</a>"), "/")
                .spares("a tutorial", body("<a href='http://localhost:3000/'>http://localhost:3000</a>"));
        check("link-fragment-missing")
                .fires(body(links("/a#lost")).page("/a", ""), "/a#lost")
                .spares(
                        "routes and encodings",
                        body(links("/a#top", "/a#/cart", "/a#:~:text=x", "/a#%C3%A9"))
                                .page("/a", "<p id=é>Text"));
        check("link-not-crawlable")
                .fires(body("<a onclick=\"location.href='/a'\">Prices</a>"), "/")
                .spares("a toggle", body("<a href='javascript:void(0)' aria-expanded=false>Menu</a>"));
        check("link-internal-nofollow")
                .fires(body("<a rel=nofollow href=/a>Prices</a>").page("/a", ""), "/")
                .spares("a cart", body("<a rel=nofollow href=/cart>Cart</a>"));
        check("link-text-empty")
                .fires(body("<a href=/a><i></i></a>"), "/")
                .spares(
                        "other names",
                        body(
                                "<a href=/a><img alt=Prices src=/a.png></a><a href=/b aria-label=Tours></a><a href=/c><svg><title>Map</title></svg></a>"));
        check("link-text-generic")
                .fires(body("<a href=/a>Click here</a>"), "/")
                .spares("a card", body("<a href=/a>Harbour tours</a><a href=/a>Read more</a>"));
        check("page-orphan")
                .fires(body("").sitemap("/a").page("/a", ""), "/a")
                .spares("a capped crawl", body("").sitemap("/a").page("/a", "").stopped(StopReason.PAGE_LIMIT));
        check("page-single-inlink")
                .fires(linked(""), "/a")
                .spares("pagination", body(links("/?page=2")).page("/?page=2", ""));
        check("page-weakly-reachable")
                .fires(body("<a rel=nofollow href=/a>Prices</a>").page("/a", ""), "/a")
                .spares(
                        "one ordinary path",
                        body("<a rel=nofollow href=/a>Prices</a>" + links("/b"))
                                .page("/b", links("/a"))
                                .page("/a", ""));
        check("page-dead-end").fires(linked(""), "/a").spares("a file", linked(bytes("application/pdf", 9)));
        check("page-too-deep")
                .fires(chain().page("/4", links("/5")).page("/5", ""), "/5")
                .spares("a redirect", chain().redirect("/4", 301, "/5").page("/5", ""));
        check("page-too-many-links")
                .fires(linked(doc("", prose(20_000, 1) + manyLinks(1_001))), "/a")
                .spares("a few hundred", body(manyLinks(400)));

        SitemapFile unread = new SitemapFile(SitemapFile.Format.URL_SET, List.of(), null, false, false);
        check("sitemap-missing")
                .fires(
                        pages(600, n -> "/p" + n, _ -> doc(""))
                                .visit(Kind.GUESSED_SITEMAP, "/sitemap.xml", Reply.status(404)),
                        "/sitemap.xml")
                .spares(
                        "a feed",
                        body("").sitemap(
                                        Kind.GUESSED_SITEMAP,
                                        "/sitemap.xml",
                                        SitemapParser.parse(
                                                "<rss><channel><item><link>https://example.com/</link></item></channel></rss>"
                                                        .getBytes(UTF_8),
                                                false,
                                                Limits.SITEMAP_BYTES)));
        check("sitemap-unreachable")
                .fires(body("").visit(Kind.SITEMAP, "/map.xml", Reply.status(404)), "/map.xml")
                .spares("a guess", body("").visit(Kind.GUESSED_SITEMAP, "/sitemap.xml", Reply.status(404)));
        check("sitemap-invalid")
                .fires(sitemap("<urlset><url><loc>/relative</loc></url>"), "/sitemap.xml")
                .spares(
                        "prefixes and CDATA",
                        sitemap(
                                "\uFEFF<s:urlset xmlns:s='http://www.sitemaps.org/schemas/sitemap/0.9'><s:url><s:loc><![CDATA[https://example.com/]]></s:loc></s:url></s:urlset>"));
        check("sitemap-too-large")
                .fires(sitemap(urlSet(50_001, n -> "")), "/sitemap.xml")
                .spares("a full file", sitemap(urlSet(50_000, n -> "")));
        check("sitemap-url-broken")
                .fires(body("").sitemap("/a").status("/a", 404), "/a")
                .spares("what was not requested", body("").sitemap("/a"));
        check("sitemap-url-redirects")
                .fires(body("").sitemap("/a").redirect("/a", 301, "/"), "/a")
                .spares(
                        "another spelling",
                        body("").sitemap("/a/").redirect("/a", 301, "/a/").page("/a/", ""));
        check("sitemap-url-not-indexable")
                .fires(linked(noindex()).sitemap("/a"), "/a")
                .spares(
                        "our own group",
                        robots("User-agent: PlumblineBot\nDisallow: /a")
                                .sitemap("/a")
                                .blocked("/a"));
        check("sitemap-url-wrong-origin")
                .fires(body("").sitemap("http://example.com/a"), "http://example.com/a")
                .spares("the site's own", body("").sitemap("/"));
        check("sitemap-omits-page")
                .fires(linked("").sitemap("/"), "/a")
                .spares("a file that was cut", linked("").sitemap("/").sitemap(Kind.SITEMAP, "/more.xml", unread));
        check("sitemap-lastmod-unreliable")
                .fires(sitemap(urlSet(1, n -> "<lastmod>2031-01-01</lastmod>")), "/sitemap.xml")
                .spares("a few equal dates", sitemap(urlSet(5, n -> "<lastmod>2026-01-01</lastmod>")));
    }

    @Test
    void aSmallWellLinkedSiteIsOnlyToldThatItHasNoSitemap() {
        assertThat(linked("")
                        .visit(Kind.GUESSED_SITEMAP, "/sitemap.xml", Reply.status(404))
                        .only("sitemap-missing")
                        .severity())
                .isEqualTo(Severity.NOTICE);
    }

    private static ScriptedSite external(int status) {
        return body(links(OTHER)).visit(Kind.LINK, OTHER, Reply.status(status));
    }

    private static ScriptedSite chain() {
        return body(links("/1")).page("/1", links("/2")).page("/2", links("/3")).page("/3", links("/4"));
    }

    private static String manyLinks(int count) {
        return links(IntStream.range(0, count).mapToObj(n -> "/p" + n).toArray(String[]::new));
    }

    private static String urlSet(int count, IntFunction<String> more) {
        return IntStream.range(0, count)
                .mapToObj(n -> "<url><loc>https://example.com/p" + n + "</loc>" + more.apply(n) + "</url>")
                .collect(joining("", "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>", "</urlset>"));
    }

    private static ScriptedSite sitemap(String xml) {
        return body("").sitemap(
                        Kind.SITEMAP,
                        "/sitemap.xml",
                        SitemapParser.parse(xml.getBytes(UTF_8), false, Limits.SITEMAP_BYTES));
    }
}
