package dev.plumbline.core.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.analysis.Analyzer;
import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.extract.PageExtractor;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.stage.Renderings;
import dev.plumbline.core.stage.Snapshot;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A crawl written down instead of run: visits for any address, with HTML put through the real extractor, and no
 * sockets. Nothing is followed, so an address without a line here was never requested. Paths are relative to the home
 * page, <code>{origin}</code> stands for its origin, and the first script of an address is the one that counts.
 */
public final class ScriptedSite {
    public static final Instant NOW = Instant.parse("2027-01-04T10:00:00Z");

    private final Url home;
    private final List<Supplier<Visit>> visits = new ArrayList<>();
    private final Map<String, SiteFile> robots = new HashMap<>();
    private AuditSettings settings;
    private @Nullable StopReason stopReason;
    private @Nullable Report previous;
    private Response.@Nullable Tls tls;

    private ScriptedSite(Url home) {
        this.home = home;
        this.settings = AuditSettings.of(home, Tier.COMMAND_LINE);
    }

    /** A public site at https://example.com/. */
    public static ScriptedSite site() {
        return site("https://example.com/");
    }

    public static ScriptedSite site(String home) {
        return new ScriptedSite(Url.of(home));
    }

    /** A well-formed document whose head holds just a viewport and this. */
    public static Reply document(String head, String body) {
        return Reply.html("<!doctype html><html lang=en><head><meta name=viewport content='width=device-width'>" + head
                + "</head><body>" + body + "</body></html>");
    }

    /** Anchors to these addresses. */
    public static String links(String... targets) {
        return Arrays.stream(targets)
                .map(to -> "<a href='" + to + "'>See " + to + "</a> ")
                .collect(Collectors.joining());
    }

    /** A paragraph of so many words, which shares no phrase with that of another seed. */
    public static String prose(int words, int seed) {
        return new Random(seed)
                .ints(words, 0, 50_000)
                .mapToObj(word -> "w" + Integer.toString(word, 36))
                .collect(Collectors.joining(" ", "<p>", "</p>"));
    }

    public ScriptedSite page(String url, String body) {
        return page(url, "", body);
    }

    /** A page that gets a title of its own unless the head has one. */
    public ScriptedSite page(String url, String head, String body) {
        return page(
                url, document(head.contains("<title") ? head : "<title>The page at " + url + "</title>" + head, body));
    }

    public ScriptedSite page(String url, Reply reply) {
        return visit(Entry.Kind.PAGE, url, reply);
    }

    public ScriptedSite status(String url, int status) {
        return page(url, Reply.status(status));
    }

    public ScriptedSite redirect(String url, int status, String location) {
        return page(url, Reply.redirect(status, location));
    }

    /** The answer to a GET. The reply's delay is its time to first byte. */
    public ScriptedSite visit(Entry.Kind kind, String url, Reply reply) {
        return visit(entry(kind, url), reply);
    }

    public ScriptedSite visit(Entry entry, Reply reply) {
        visits.add(() -> {
            byte[] body = body(reply);
            Response response = response(entry.url(), reply, body.length, false);
            return Visit.answered(entry, 1, false, response, content(entry, response, body), NOW);
        });
        return this;
    }

    public ScriptedSite visit(Visit visit) {
        visits.add(() -> visit);
        return this;
    }

    /** A page that a browser turned into this snapshot. */
    public ScriptedSite rendered(String url, Reply raw, Snapshot snapshot) {
        visits.add(() -> {
            Entry entry = entry(Entry.Kind.PAGE, url);
            Response response = response(entry.url(), raw, raw.body().length, false);
            return Visit.answered(
                    entry,
                    1,
                    false,
                    response,
                    Renderings.apply(
                            entry.url(),
                            response,
                            content(entry, response, body(raw)),
                            snapshot,
                            settings.analysis(),
                            Hashes::sha256),
                    NOW);
        });
        return settings(old -> old.with(new Stages(true, false, List.of(), List.of())));
    }

    /** The answer to a HEAD, with the length of the reply's body in its headers. */
    public ScriptedSite head(Entry.Kind kind, String url, Reply reply) {
        Response response = response(url(url), reply.with("Content-Length", "" + reply.body().length), 0, false);
        return visit(Visit.answered(entry(kind, url), 1, true, response, Visit.Content.NONE, NOW));
    }

    /** A page that was cut at the size limit after this much of it. */
    public ScriptedSite truncated(String url, Reply reply) {
        Entry entry = entry(Entry.Kind.PAGE, url);
        Response response = response(entry.url(), reply, Limits.PAGE_BYTES, true);
        return visit(Visit.answered(entry, 1, false, response, content(entry, response, body(reply)), NOW));
    }

    public ScriptedSite failed(Entry.Kind kind, String url, Failure.Kind failure) {
        return visit(Visit.failed(entry(kind, url), 2, new Failure(failure, "It failed with " + failure + "."), NOW));
    }

    /** An address that the robots.txt given before keeps our crawler from. */
    public ScriptedSite blocked(String url) {
        Verdict verdict = requireNonNull(robots.get(url(url).origin()))
                .parseRobots()
                .rulesFor("PlumblineBot")
                .judge(url(url));
        return visit(Visit.blocked(entry(Entry.Kind.PAGE, url), verdict, NOW));
    }

    public ScriptedSite robots(String text) {
        return robots("/robots.txt", Reply.text(text));
    }

    public ScriptedSite robots(String url, Reply reply) {
        return robots(file(url, reply));
    }

    public ScriptedSite robots(SiteFile file) {
        robots.put(file.url().origin(), file);
        return visit(Visit.ofFile(Entry.of(Entry.Kind.ROBOTS, file.url(), null), 1, file));
    }

    public ScriptedSite llms(Reply reply) {
        return visit(Visit.ofFile(entry(Entry.Kind.LLMS, "/llms.txt"), 1, file("/llms.txt", reply)));
    }

    /** A declared /sitemap.xml that lists these addresses. */
    public ScriptedSite sitemap(String... urls) {
        List<SitemapFile.Listed> entries = Arrays.stream(urls)
                .map(each -> new SitemapFile.Listed(url(each), null, List.of()))
                .toList();
        return sitemap(
                Entry.Kind.SITEMAP,
                "/sitemap.xml",
                new SitemapFile(SitemapFile.Format.URL_SET, entries, null, false, true));
    }

    public ScriptedSite sitemap(Entry.Kind kind, String url, SitemapFile file) {
        Response response = response(url(url), Reply.of("application/xml", ""), 0, false);
        return visit(Visit.answered(entry(kind, url), 1, false, response, Visit.Content.ofFile(file, null, null), NOW));
    }

    /** What every https answer was sent over. */
    public ScriptedSite tls(Response.Tls connection) {
        tls = connection;
        return this;
    }

    public ScriptedSite settings(UnaryOperator<AuditSettings> change) {
        settings = change.apply(settings);
        return this;
    }

    public ScriptedSite threshold(String name, double value) {
        return settings(old -> old.with(new Analysis(List.of(), Map.of(name, value), Map.of(), null)));
    }

    /** Ends the crawl early, with addresses still waiting. */
    public ScriptedSite stopped(StopReason reason) {
        stopReason = reason;
        return this;
    }

    public ScriptedSite after(ScriptedSite earlier) {
        previous = earlier.report();
        return this;
    }

    public Url url(String reference) {
        return home.resolve(reference).orElseThrow();
    }

    public Crawl crawl() {
        Set<List<Object>> seen = new HashSet<>();
        List<Visit> made = visits.stream()
                .map(Supplier::get)
                .filter(visit -> seen.add(Arrays.asList(
                        visit.entry().kind(), visit.url(), visit.entry().agent())))
                .toList();
        Status status = stopReason == StopReason.ROBOTS_TXT_ERROR ? Status.FAILED : Status.DONE;
        boolean whole = stopReason == null;
        return new Crawl(
                "scripted",
                settings,
                home,
                status,
                stopReason,
                whole,
                whole ? 0 : 7,
                true,
                NOW,
                NOW,
                robots,
                made::stream);
    }

    public Report report() {
        return Analyzer.analyze(crawl(), previous);
    }

    /** The addresses that a check lists, in order; those of the home page's origin as paths. */
    public List<String> flagged(String check) {
        return occurrences(check).stream()
                .map(occurrence -> shortened(occurrence.url()))
                .toList();
    }

    public List<Occurrence> occurrences(String check) {
        assertThat(Catalogue.ids()).contains(check);
        return report().issues().stream()
                .filter(issue -> issue.id().equals(check))
                .flatMap(issue -> issue.occurrences().stream())
                .toList();
    }

    /** A check's one occurrence. */
    public Occurrence only(String check) {
        List<Occurrence> all = occurrences(check);
        assertThat(all).hasSize(1);
        return all.getFirst();
    }

    /** The sources of a check's one occurrence, as paths. */
    public List<String> sources(String check) {
        return only(check).sources().stream()
                .map(source -> shortened(source.toString()))
                .toList();
    }

    /** Why a check, or a part of it, was not checked; null if it was. */
    public @Nullable String notChecked(String check) {
        return report().notChecked().stream()
                .filter(each -> each.id().equals(check))
                .map(Report.NotChecked::reason)
                .findFirst()
                .orElse(null);
    }

    private String shortened(String url) {
        return url.startsWith(home.origin() + "/") ? url.substring(home.origin().length()) : url;
    }

    private Entry entry(Entry.Kind kind, String url) {
        return Entry.of(kind, url(url), null);
    }

    private SiteFile file(String url, Reply reply) {
        byte[] body = body(reply);
        Response response = response(url(url), reply, body.length, false);
        return new SiteFile(url(url), List.of(), response, null, null, response.isSuccess() ? body : new byte[0], NOW);
    }

    private byte[] body(Reply reply) {
        return new String(reply.body(), ISO_8859_1)
                .replace("{origin}", home.origin())
                .getBytes(ISO_8859_1);
    }

    private Response response(Url url, Reply reply, int bytes, boolean truncated) {
        Map<String, List<String>> headers = new LinkedHashMap<>();
        reply.headers()
                .forEach((name, value) ->
                        headers.put(name.toLowerCase(Locale.ROOT), List.of(value.replace("{origin}", home.origin()))));
        int millis = (int) reply.delayMillis();
        return new Response(
                reply.status(),
                new Headers(headers),
                millis,
                millis,
                bytes,
                bytes,
                truncated,
                url.isHttps() ? tls : null);
    }

    private Visit.Content content(Entry entry, Response response, byte[] body) {
        Entry.Kind kind = entry.kind();
        if (kind == Entry.Kind.LICENCE) return Visit.Content.ofFile(null, BodySample.of(body), new String(body, UTF_8));
        if (kind.isLinkCheck()
                || kind.isSitemap()
                || !response.isSuccess()
                || !response.headers().declaresHtml()) {
            return Visit.Content.ofFile(null, BodySample.of(body), null);
        }
        PageFacts facts = PageExtractor.extract(entry.url(), response, body, settings.analysis());
        return Visit.Content.ofPage(Hashes.sha256(body), facts);
    }
}
