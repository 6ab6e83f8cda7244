package dev.plumbline.core.checks;

import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.visit.Entry.Kind;
import java.time.Duration;

/** Images, security and performance. */
class DeliveryChecksTest extends CheckCases {
    private static final String IMAGE = "<img alt='A boat' src=/a.png>";

    DeliveryChecksTest() {
        check("image-broken")
                .fires(image(Reply.status(404)), "/a.png")
                .fires(image(doc("")), "/a.png")
                .spares("hotlink protection", image(Reply.status(403)));
        check("image-alt-missing")
                .fires(body("<img src=/a.png>"), "/")
                .spares(
                        "decoration",
                        body(
                                "<img alt='' src=/a.png><img role=presentation src=/b.png><img width=1 height=1 src=/c.gif>"));
        check("image-alt-poor")
                .fires(body("<img alt=IMG_2041.jpg src=/a.png>"), "/")
                .spares("a chart's account", body("<img alt='" + "Sales rose. ".repeat(18) + "' src=/a.png>"));
        check("image-too-heavy")
                .fires(image(bytes("image/png", 400_000)), "/a.png")
                .spares(
                        "the largest of a srcset",
                        body("<img alt=A src=/b.png srcset='/b.png 800w, /a.png 4000w'>")
                                .visit(Kind.IMAGE, "/a.png", bytes("image/png", 900_000)));
        check("image-dimensions-missing")
                .fires(body(IMAGE), "/")
                .spares("an aspect ratio", body("<img alt=A style='aspect-ratio: 4/3' src=/a.png>"));
        check("image-legacy-format")
                .fires(image(bytes("image/png", 150_000)), "/a.png")
                .spares("a negotiated type", image(bytes("image/avif", 150_000)));
        check("image-script-only")
                .fires(body("<img alt=A data-src=/a.png>"), "/")
                .spares("a noscript copy", body("<img alt=A data-src=/a.png><noscript>" + IMAGE + "</noscript>"));

        String insecureScript = "<script src=http://cdn.test/a.js></script>";
        check("page-not-https")
                .fires(ScriptedSite.site("http://example.com/").page("/", ""), "/")
                .spares("a development server", local("", ""));
        check("mixed-content")
                .fires(head(insecureScript), "/")
                .spares(
                        "an upgrade",
                        home(doc(insecureScript).with("Content-Security-Policy", "upgrade-insecure-requests")));
        check("link-internal-http")
                .fires(body(links("http://example.com/a")), "http://example.com/a")
                .spares("another site", body(links("http://other.org/")));
        check("form-insecure")
                .fires(body("<form action=http://example.com/a></form>"), "/")
                .spares("a relative action", body("<form action=a><input type=password></form>"));
        check("tls-invalid")
                .fires(site().failed(Kind.PAGE, "/", Failure.Kind.TLS_EXPIRED), "/")
                .spares("a lost connection", site().failed(Kind.PAGE, "/", Failure.Kind.CONNECTION_LOST));
        check("tls-expiring")
                .fires(body("").tls(certificate(85, 5)), "/")
                .spares("a short-lived one", body("").tls(certificate(1, 5)));
        check("tls-obsolete")
                .fires(site().failed(Kind.PAGE, "/", Failure.Kind.TLS_OBSOLETE), "/")
                .spares("an outage", site().failed(Kind.PAGE, "/", Failure.Kind.TIMEOUT));
        check("hsts-missing")
                .fires(header("Strict-Transport-Security", "max-age=0"), "/")
                .spares(
                        "a preloaded domain",
                        ScriptedSite.site("https://example.dev/").page("/", ""));
        check("csp-missing")
                .fires(header("Content-Security-Policy-Report-Only", "default-src 'self'"), "/")
                .spares("a meta element", head("<meta http-equiv=Content-Security-Policy content='img-src https:'>"));
        check("nosniff-missing").fires(linked(""), "/").spares("capitals", header("X-Content-Type-Options", "NoSniff"));
        check("framing-unrestricted")
                .fires(linked(""), "/")
                .spares("frame-ancestors alone", header("Content-Security-Policy", "frame-ancestors 'self'"));

        String script = "<script src=/app.js></script>";
        check("ttfb-slow")
                .fires(home(doc("").after(2_000)).visit(Kind.RECHECK, "/", doc("").after(1_900)), "/")
                .spares("one slow answer", home(doc("").after(2_000)).visit(Kind.RECHECK, "/", doc("")));
        check("text-uncompressed")
                .fires(body(prose(900, 1)), "/")
                .spares("gzip", home(doc("", prose(900, 1)).with("Content-Encoding", "gzip")));
        check("script-or-style-broken")
                .fires(head(script).visit(Kind.CODE, "/app.js", Reply.status(404)), "/app.js")
                .spares(
                        "a release during the crawl",
                        head(script)
                                .visit(Kind.CODE, "/app.js", Reply.status(404))
                                .visit(Kind.RECHECK, "/", doc("<script src=/new.js></script>")));
        check("html-heavy")
                .fires(body("x ".repeat(300_000)), "/")
                .spares("what is over 2 MB, and listed so", body("x ".repeat(1_100_000)));
        check("asset-cache-short")
                .fires(code("/app.4f2a91.js", "max-age=60"), "/app.4f2a91.js")
                .spares("revalidation", code("/app.js", "no-cache"));
        check("script-weight-high")
                .fires(head(script).visit(Kind.CODE, "/app.js", bytes("text/javascript", 1_200_000)), "/")
                .spares(
                        "a nomodule twin",
                        head("<script nomodule src=/app.js></script>")
                                .visit(Kind.CODE, "/app.js", bytes("text/javascript", 1_200_000)));
        check("render-blocking-scripts")
                .fires(head(script + script.replace("app", "b") + script.replace("app", "c")), "/")
                .spares(
                        "modules",
                        head(
                                "<script type=module src=/a.js></script><script defer src=/b.js></script><script async src=/c.js></script>"));
        check("dom-too-large")
                .fires(body("<p>x</p>".repeat(3_100)), "/")
                .spares("highlighted code", body("<pre>" + "<span>x</span>".repeat(3_100) + "</pre>"));
    }

    private static ScriptedSite image(Reply answer) {
        return body(IMAGE).visit(Kind.IMAGE, "/a.png", answer);
    }

    private static ScriptedSite code(String path, String cacheControl) {
        return head("<script src=" + path + "></script>")
                .visit(Kind.CODE, path, Reply.of("text/javascript", "go()").with("Cache-Control", cacheControl));
    }

    private static Response.Tls certificate(int daysOld, int daysLeft) {
        return new Response.Tls(
                "TLSv1.3",
                ScriptedSite.NOW.minus(Duration.ofDays(daysOld)),
                ScriptedSite.NOW.plus(Duration.ofDays(daysLeft)));
    }
}
