package dev.plumbline.core.checks;

import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.visit.Entry.Kind;
import java.util.List;

/** Statuses, redirects and changes between audits. */
class AnswerChecksTest extends CheckCases {
    AnswerChecksTest() {
        Reply challenge = Reply.status(503).with("cf-mitigated", "challenge");
        Reply throttled = Reply.status(503).with("Retry-After", "5");
        check("page-4xx")
                .fires(home(Reply.status(404)).page("/b", "Text"), "/")
                .spares("a link's target, which is listed once", linked(Reply.status(404)));
        check("page-5xx")
                .fires(body("").status("/a", 500), "/a")
                .spares("throttling", body("").page("/a", throttled))
                .spares("a challenge", body("").page("/a", challenge));
        check("page-no-response")
                .fires(body("").failed(Kind.PAGE, "/a", Failure.Kind.TIMEOUT), "/a")
                .spares(
                        "our own network",
                        body("").failed(Kind.PAGE, "/a", Failure.Kind.TIMEOUT)
                                .failed(Kind.RECHECK, "/", Failure.Kind.TIMEOUT));
        check("page-access-denied")
                .fires(linked(Reply.status(403)), "/a")
                .spares("a challenge", linked(challenge.withStatus(403)));
        check("crawler-challenged")
                .fires(linked(challenge), "/a")
                .spares("an article about challenges", body("<p>_cf_chl_opt</p>" + prose(300, 1)));
        check("crawler-rate-limited").fires(linked(throttled), "/a").spares("a plain 503", linked(Reply.status(503)));
        check("crawl-incomplete")
                .fires(body("").stopped(StopReason.PAGE_LIMIT), "/")
                .spares("a whole crawl", body(""));
        check("soft-404")
                .fires(linked(doc("<title>Page not found</title>", "<h1>Page not found</h1>")), "/a")
                .spares("an article about 404s", linked(doc("<title>Page not found</title>", prose(400, 1))));
        check("missing-url-returns-200")
                .fires(body("").visit(Kind.MISSING_PROBE, "/plumbline-probe-1", doc("")), "/")
                .spares("noindex", body("").visit(Kind.MISSING_PROBE, "/plumbline-probe-1", doc(noindex())));
        check("empty-html")
                .fires(linked(Reply.html("")), "/a")
                .spares("a script", linked(doc("", "<script src=/app.js></script>")));
        check("content-type-mismatch")
                .fires(linked(Reply.text("<!doctype html><title>A</title>")), "/a")
                .spares(
                        "WebP under a .jpg name",
                        body("<img alt=A src=/a.jpg>")
                                .visit(Kind.IMAGE, "/a.jpg", Reply.of("image/webp", "RIFF0000WEBPVP8 ")));

        Reply toB = Reply.redirect(301, "/b");
        check("redirect-loop")
                .fires(linked(toB).redirect("/b", 301, "/a"), "/a")
                .spares("an added slash", linked(Reply.redirect(301, "/a/")).page("/a/", ""));
        check("redirect-chain")
                .fires(linked(toB).redirect("/b", 301, "/c").page("/c", ""), "/a")
                .spares("one hop", linked(toB).page("/b", ""));
        check("redirect-broken")
                .fires(linked(toB).status("/b", 404), "/a")
                .spares(
                        "a relative Location",
                        linked(Reply.redirect(301, "crêpes")).page("/crêpes", ""));
        check("redirect-temporary")
                .fires(linked(Reply.redirect(302, "/b")).page("/b", ""), "/a")
                .spares("signing in", linked(Reply.redirect(302, "/login")).page("/login", ""));
        check("redirect-meta-refresh")
                .fires(head("<meta http-equiv=refresh content='5; url=/b'>"), "/")
                .spares("a reload", head("<meta http-equiv=refresh content=300>"));
        check("redirect-https-downgrade")
                .fires(linked(Reply.redirect(301, "http://example.com/b")), "/a")
                .spares("an upgrade", body("").redirect("http://example.com/a", 301, "https://example.com/"));
        check("redirect-many-to-home")
                .fires(
                        pages(5, n -> "/old-" + n, _ -> Reply.redirect(301, "/")),
                        "/old-0",
                        "/old-1",
                        "/old-2",
                        "/old-3",
                        "/old-4")
                .spares(
                        "locale roots",
                        pages(
                                5,
                                n -> List.of("/en/", "/de/", "/fr/", "/es/", "/index.html")
                                        .get(n),
                                _ -> Reply.redirect(301, "/")));
        check("resource-redirects")
                .fires(
                        body("<img alt=A src=/a.png>").visit(Kind.IMAGE, "/a.png", Reply.redirect(301, "/b.png")),
                        "/a.png")
                .spares(
                        "a signed address",
                        body("<img alt=A src=/a.png>")
                                .visit(
                                        Kind.IMAGE,
                                        "/a.png",
                                        Reply.redirect(302, "https://cdn.test/a.png?X-Amz-Signature=1")));
        check("http-not-redirected")
                .fires(body("").visit(Kind.PROTOCOL_PROBE, "http://example.com/", doc("")), "http://example.com/")
                .spares(
                        "a closed port",
                        body("").failed(Kind.PROTOCOL_PROBE, "http://example.com/", Failure.Kind.CONNECTION_REFUSED));
        check("host-variants-both-live")
                .fires(head("").visit(Kind.HOST_PROBE, "https://www.example.com/", doc("")), "https://www.example.com/")
                .spares(
                        "a shared canonical",
                        head("").visit(Kind.HOST_PROBE, "https://www.example.com/", doc(canonical("/"))));

        check("change-became-non-indexable")
                .fires(linked(noindex()).after(linked("")), "/a")
                .spares("a page that was not reached", body("").after(linked("")));
        check("change-bot-verdict")
                .fires(robots("User-agent: OAI-SearchBot\nDisallow: /").after(robots("")), "/")
                .spares(
                        "new wording",
                        robots("# Welcome\nUser-agent: *\nAllow: /").after(robots("")));
    }
}
