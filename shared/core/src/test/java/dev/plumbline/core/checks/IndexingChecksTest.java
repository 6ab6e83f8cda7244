package dev.plumbline.core.checks;

import dev.plumbline.core.audit.StopReason;

/** Robots directives, canonicals and pagination. */
class IndexingChecksTest extends CheckCases {
    IndexingChecksTest() {
        String closesA = "User-agent: Googlebot\nDisallow: /a";
        check("page-noindex")
                .fires(linked(meta("ROBOTS", "NoIndex")), "/a")
                .spares("a value", linked(meta("robots", "max-image-preview:none")))
                .spares("another bot's header", linked(doc("").with("X-Robots-Tag", "otherbot: noindex")));
        check("home-or-site-noindex")
                .fires(head(noindex()), "/")
                .fires(pages(9, n -> "/p" + n, _ -> doc(noindex())), "/")
                .spares("a small sample", pages(3, n -> "/p" + n, _ -> doc(noindex())));
        check("page-nofollow")
                .fires(linked(meta("robots", "none")), "/a")
                .spares("one link", body("<a rel=nofollow href=/a>Offer</a>"));
        check("robots-directives-conflict")
                .fires(home(doc(meta("robots", "index")).with("X-Robots-Tag", "noindex")), "/")
                .spares("different bots", head(meta("googlebot", "index") + meta("bingbot", "noindex")));
        check("robots-meta-outside-head")
                .fires(body("<p>Text</p>" + noindex()), "/")
                .spares("the head", head(noindex()));
        check("robots-directive-unknown")
                .fires(head(meta("robots", "no-index")), "/")
                .spares(
                        "values and dates",
                        head(meta("robots", "noai, max-snippet:-1, unavailable_after: Fri, 25 Jun 2100 15:00:00 GMT")));
        check("noindex-hidden-by-disallow")
                .fires(robots(closesA).page("/a", noindex(), ""), "/a")
                .spares(
                        "a page that we did not fetch",
                        robots("User-agent: *\nDisallow: /a").blocked("/a"));
        check("unavailable-after-passed")
                .fires(head(meta("robots", "unavailable_after: 25 Jun 2010 15:00:00 PST")), "/")
                .fires(head(meta("robots", "unavailable_after: 2026-12-01")), "/")
                .spares("a later date", head(meta("robots", "unavailable_after: Friday, 25-Jun-27 15:00:00 GMT")));
        check("internal-url-disallowed")
                .fires(robots(closesA), "/a")
                .spares(
                        "our own group",
                        robots("User-agent: PlumblineBot\nDisallow: /a").blocked("/a"));
        check("render-resource-disallowed")
                .fires(site().robots(closesA).page("/", rel("stylesheet", "/a.css"), ""), "/a.css")
                .spares(
                        "analytics and other hosts",
                        site().robots(closesA)
                                .page(
                                        "/",
                                        "<script src=/analytics.js></script>"
                                                + rel("stylesheet", "https://cdn.test/a.css"),
                                        ""));
        check("image-not-indexable")
                .fires(site().robots(closesA).page("/", "<img alt=A src=/a.png>"), "/a.png")
                .spares("a pixel", site().robots(closesA).page("/", "<img alt='' width=1 height=1 src=/a.gif>"));
        check("html-over-2mb")
                .fires(body("x ".repeat(1_100_000)), "/")
                .spares("a page just under it", body("x ".repeat(990_000)));

        check("canonical-missing")
                .fires(head(""), "/")
                .spares("a Link header", header("Link", "<{origin}/>; rel=canonical"));
        check("canonical-conflict")
                .fires(head(canonical("/") + canonical("/a")), "/")
                .spares("repeats", head(canonical("/") + rel("canonical", "/")));
        check("canonical-elsewhere")
                .fires(linked(canonical("/b")).page("/b", ""), "/a")
                .spares("another spelling", head(rel("canonical", "https://EXAMPLE.com:443")));
        check("canonical-target-broken")
                .fires(head(canonical("/a")).status("/a", 404), "/a")
                .spares("throttling", head(canonical("/a")).status("/a", 429));
        check("canonical-target-redirects")
                .fires(head(canonical("/a")).redirect("/a", 301, "/b"), "/a")
                .spares("a target that was not read", head(canonical("/a")));
        check("canonical-target-not-indexable")
                .fires(head(canonical("/a")).page("/a", noindex(), ""), "/a")
                .spares("a self reference", linked(noindex() + canonical("/a")));
        check("canonical-chain")
                .fires(linked(canonical("/b")).page("/b", canonical("/c"), "").page("/c", ""), "/a")
                .spares("a target that names itself", linked(canonical("/b")).page("/b", canonical("/b"), ""));
        check("canonical-loop")
                .fires(linked(canonical("/b")).page("/b", canonical("/a"), ""), "/a", "/b")
                .spares("a self reference", head(canonical("/")));
        check("canonical-outside-head")
                .fires(body("<p>Text</p>" + canonical("/")), "/")
                .spares("one in the head too", site().page("/", canonical("/"), "<p>Text</p>" + canonical("/")));
        check("canonical-relative")
                .fires(head(rel("canonical", "/")), "/")
                .spares("a full address", head(canonical("/")));
        check("canonical-invalid")
                .fires(head(rel("canonical", "{{url}}")), "/")
                .spares("framework attributes", head("<link data-rh=true rel=canonical href='{origin}/'>"));
        check("canonical-to-http")
                .fires(head(rel("canonical", "http://example.com/")), "/")
                .spares("a development server", local(canonical("/"), ""));
        check("canonical-other-domain")
                .fires(head(rel("canonical", "https://other.org/")), "/")
                .spares("a subdomain", head(rel("canonical", "https://shop.example.com/")));
        check("canonical-all-to-home")
                .fires(pages(3, n -> "/p" + n, n -> doc(canonical("/"), prose(80, n))), "/p0", "/p1", "/p2")
                .spares("variants of the home page", pages(3, n -> "/?v=" + n, _ -> doc(canonical("/"))));
        check("canonical-target-unlinked")
                .fires(linked(canonical("/b")).page("/b", ""), "/b")
                .spares("a capped crawl", linked(canonical("/b")).page("/b", "").stopped(StopReason.PAGE_LIMIT));

        check("pagination-canonical-to-first")
                .fires(
                        body("").page("/news", prose(80, 1)).page("/news?page=2", canonical("/news"), prose(80, 2)),
                        "/news?page=2")
                .spares(
                        "a view of all",
                        body("").page("/news/all", prose(160, 1))
                                .page("/news?page=2", canonical("/news/all"), prose(80, 2)));
        check("pagination-broken")
                .fires(head(rel("next", "/?page=2")).status("/?page=2", 404), "/?page=2")
                .spares("no rel at all", body(links("/?page=2")).page("/?page=2", ""));
        check("pagination-not-linked")
                .fires(head(rel("next", "/?page=2")).page("/?page=2", ""), "/")
                .spares(
                        "an anchor",
                        site().page("/", rel("next", "/?page=2"), links("/?page=2"))
                                .page("/?page=2", ""));
    }
}
