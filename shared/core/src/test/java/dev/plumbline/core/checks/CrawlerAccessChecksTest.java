package dev.plumbline.core.checks;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Entry.Kind;
import java.util.List;

/** robots.txt and AI readiness. */
class CrawlerAccessChecksTest extends CheckCases {
    private static final String FILE = "/robots.txt";
    private static final String ALL = "User-agent: *\n";

    CrawlerAccessChecksTest() {
        check("robots-missing")
                .fires(answers(Reply.status(404)), FILE)
                .spares("throttling", answers(Reply.status(429)));
        check("robots-unreachable")
                .fires(answers(Reply.status(503)), FILE)
                .spares("a refusal", answers(Reply.status(403)));
        check("start-url-blocked")
                .fires(site().robots(blocks("PlumblineBot")).blocked("/"), "/")
                .spares("our own group", robots(blocks("*") + "User-agent: PlumblineBot\nAllow: /"));
        check("robots-blocks-search")
                .fires(robots(blocks("bingbot")), "/")
                .spares(
                        "a tie between merged groups",
                        robots(blocks("Googlebot") + blocks("GPTBot") + "User-agent: Googlebot\nAllow: /"));
        check("robots-syntax")
                .fires(robots(ALL + "Disallow: admin"), FILE)
                .spares(
                        "a BOM and extensions",
                        robots("\uFEFF" + ALL + "Content-Signal: search=yes\nClean-param: ref"));
        check("robots-is-html")
                .fires(answers(doc("")), FILE)
                .spares("rules under the wrong type", answers(Reply.html(blocks("GPTBot"))));
        check("robots-too-large")
                .fires(draft("#".repeat(600_000)), FILE)
                .spares("a file that just fits", draft("#".repeat(Limits.ROBOTS_BYTES)));
        check("robots-redirect-problem")
                .fires(redirected("/welcome", doc("")), FILE)
                .spares("a hop to www", redirected("https://www.example.com/robots.txt", Reply.text(ALL)));
        check("robots-ignored-directive")
                .fires(robots(ALL + "Noindex: /a"), FILE)
                .spares("a delay for Bingbot", robots("User-agent: Bingbot\nCrawl-delay: 5"));
        check("robots-group-drops-rules")
                .fires(robots(ALL + "Disallow: /admin/\nUser-agent: GPTBot\nAllow: /"), FILE)
                .spares(
                        "an Allow for the very path",
                        robots(ALL + "Disallow: /admin/\nUser-agent: GPTBot\nAllow: /admin/"));
        check("robots-token-mistyped")
                .fires(robots(blocks("GPT-Bot")), FILE)
                .spares("other bots", robots(blocks("AhrefsBot") + blocks("Googlebot-Image") + blocks("gptbot")));
        check("robots-no-sitemap-line")
                .fires(robots(ALL).sitemap("/"), FILE)
                .spares(
                        "a line before the groups",
                        robots("Sitemap: {origin}/sitemap.xml\n" + ALL).sitemap("/"));

        String licensed = "License: {origin}/rsl.xml";
        check("ai-search-bot-blocked")
                .fires(robots(blocks("OAI-SearchBot")), "/")
                .spares("training tokens", robots(blocks("GPTBot") + blocks("Google-Extended")));
        check("ai-search-bot-partly-blocked")
                .fires(robots("User-agent: PerplexityBot\nDisallow: /a").page("/a", ""), "/a")
                .spares("a path closed to all", robots(ALL + "Disallow: /a").page("/a", ""));
        check("ai-user-fetcher-blocked")
                .fires(robots(blocks("Claude-User")), "/")
                .spares("its vendor's trainer", robots(blocks("ClaudeBot")));
        check("ai-training-policy-uneven")
                .fires(robots(blocks("GPTBot")), "/")
                .spares(
                        "blocking them all",
                        robots(Bots.ofKind(Bot.Kind.TRAINING).stream()
                                .map(bot -> blocks(bot.token()))
                                .collect(joining())));
        check("ai-vendor-fallback")
                .fires(robots(blocks("Googlebot")), FILE)
                .spares(
                        "groups of their own",
                        robots(blocks("Googlebot") + blocks("Applebot") + blocks("Amzn-SearchBot")));
        check("ai-bot-refused-at-edge").fires(probed(200), "/").spares("a control that is refused too", probed(403));
        check("ai-payment-required")
                .fires(linked(Reply.status(402).with("crawler-price", "USD 0.01")), "/a")
                .spares("an unpaid shop", linked(Reply.status(402)));
        check("ai-snippet-restricted")
                .fires(head(meta("robots", "max-snippet:0")), "/")
                .fires(body("<div data-nosnippet>" + prose(50, 1) + "</div>"), "/")
                .spares("no limit", head(meta("robots", "max-snippet:-1")));
        check("ai-optout-tag")
                .fires(head(meta("robots", "noai")), "/")
                .spares("the word in a description", head(meta("description", "noai")));
        check("content-signal-invalid")
                .fires(robots(ALL + "Content-Signal: ai-train=never"), FILE)
                .spares("Cloudflare's form", robots(ALL + "Content-Signal: search=yes,use=reference # ai-train=maybe"));
        check("content-usage-invalid")
                .fires(robots(ALL + "Content-Usage: train-ai=no"), FILE)
                .spares("a path and an unknown key", robots(ALL + "Content-Usage: /a train-ai=n, later=y"));
        check("ai-policy-contradiction")
                .fires(robots(ALL + "Content-Signal: ai-train=yes\nContent-Usage: train-ai=n"), FILE)
                .spares("crawling without training", robots(ALL + "Content-Signal: ai-train=no\nAllow: /"));
        String managed =
                "# BEGIN Cloudflare Managed content\n" + blocks("GPTBot") + "# END Cloudflare Managed Content\n";
        check("ai-managed-block-conflict")
                .fires(robots(managed + "User-agent: GPTBot\nAllow: /"), FILE)
                .spares("agreement", robots(managed + blocks("GPTBot")));
        check("rsl-licence-broken")
                .fires(robots(licensed).visit(Kind.LICENCE, "/rsl.xml", doc("")), "/rsl.xml")
                .spares(
                        "a licence and a rel=license",
                        site().robots(licensed)
                                .page("/", rel("license", "/gone"), "")
                                .visit(Kind.LICENCE, "/rsl.xml", Reply.of("application/xml", "<rsl/>")));
        check("llms-txt-missing")
                .fires(body("").llms(Reply.status(404)), "/llms.txt")
                .spares("a refusal", body("").llms(Reply.status(403)));
        check("llms-txt-is-html")
                .fires(body("").llms(doc("")), "/llms.txt")
                .spares("HTML within Markdown", llms("# Site\n<img src=a.png>"));
        check("llms-txt-malformed").fires(llms("Welcome"), "/llms.txt").spares("a heading alone", llms("\uFEFF# Site"));
        check("llms-txt-links-unusable")
                .fires(llms("# Site\n- [A](/a.md)\n").visit(Kind.LINK, "/a.md", Reply.status(404)), "/a.md")
                .spares("a Markdown twin", llms("# Site\n- [A](/a.md)\n").visit(Kind.LINK, "/a.md", Reply.text("# A")));
    }

    private static String blocks(String token) {
        return "User-agent: " + token + "\nDisallow: /\n";
    }

    private static ScriptedSite answers(Reply reply) {
        return site().robots(FILE, reply).page("/", "");
    }

    private static ScriptedSite llms(String text) {
        return body("").llms(Reply.text(text));
    }

    private static ScriptedSite draft(String text) {
        return site().robots(SiteFile.draft(site().url(FILE), text, ScriptedSite.NOW));
    }

    private static ScriptedSite redirected(String target, Reply reply) {
        Response response = new Response(200, Headers.NONE, 0, 0, 0, 0, false, null);
        return site().robots(new SiteFile(
                site().url(FILE), List.of(site().url(target)), response, null, null, reply.body(), ScriptedSite.NOW));
    }

    private static ScriptedSite probed(int control) {
        return body("").visit(Kind.BOT_PROBE, "/", Reply.status(control))
                .visit(new Entry(Kind.BOT_PROBE, site().url("/"), -1, 0, null, "GPTBot"), Reply.status(403));
    }
}
