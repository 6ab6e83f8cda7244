package dev.plumbline.service.api;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.analysis.Links;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.report.Cause;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import dev.plumbline.export.Formats;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.table.Tables;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.audit.AuditFinder;
import dev.plumbline.service.audit.LargeAnswers;
import dev.plumbline.service.audit.Opened;
import dev.plumbline.service.audit.Results;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.secret.Tokens;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What an audit found, whole or a page at a time. */
public record ResultApi(Callers callers, AuditFinder finder, Audits audits, Results results, LargeAnswers large) {
    private static final int PREVIEWED = 100;

    public void addTo(Router routes) {
        routes.get(
                "/api/audits/{id}/report",
                call -> export(open(call), call.query(), call.query().optional("table")));
        routes.get(
                "/api/audits/{id}/pages",
                call -> table(call, "pages", report -> Slice.ofList(report.pages(), call.query())));
        routes.get(
                "/api/audits/{id}/issues",
                call -> table(
                        call,
                        "issues",
                        report -> Slice.ofList(
                                report.issues().stream().map(ResultApi::preview).toList(), call.query())));
        routes.get("/api/audits/{id}/issues/{check}", this::occurrences);
        routes.get("/api/audits/{id}/links", this::inlinks);
        routes.get("/api/audits/{id}/diff", this::diff);
        routes.get("/api/audits/{id}/evidence/{hash}", this::evidence);
    }

    private WebResponse table(Call call, String table, Function<Report, Slice<?>> slice) {
        Opened audit = open(call);
        if (call.query().has("format") && !call.query().text("format").equals("json"))
            return export(audit, call.query(), table);
        return json(audit, slice.apply(results.report(audit)), call);
    }

    private WebResponse export(Opened audit, Fields query, @Nullable String table) {
        Format format = Formats.named(requireNonNullElse(query.optional("format"), "json"));
        Report report = results.report(audit);
        Export export = Export.of(report).withCrawl(() -> results.crawl(audit));
        if (table != null) export = export.withTable(Tables.require(table));
        if (!format.name().equals("json"))
            export = export.withComparison(results.comparison(audit).orElse(null));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            format.write(export, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String name =
                "plumbline-" + report.startUrl().host() + (table == null ? "" : "-" + table) + "." + format.extension();
        WebResponse response = WebResponse.of(format.mediaType(), file.toByteArray());
        return large.fit(audit, query.has("format") ? response.asAttachment(name) : response, name);
    }

    private WebResponse occurrences(Call call) {
        Opened audit = open(call);
        List<Occurrence> all = results.report(audit).issues().stream()
                .filter(issue -> issue.id().equals(call.path("check")))
                .findFirst()
                .orElseThrow(() -> Problem.Kind.NOT_FOUND.because(
                        "This audit has no issue of that check; /issues lists those it has."))
                .occurrences();
        return json(audit, Slice.ofList(all, call.query()), call);
    }

    private WebResponse diff(Call call) {
        Opened audit = open(call);
        String against = call.query().optional("against");
        Comparison comparison = against != null
                ? Comparison.of(
                        results.report(finder.open(against, callers.ofApi(call.request()))), results.report(audit))
                : results.comparison(audit).orElseThrow(() -> new BadInput("Name the earlier audit, as ?against=ID."));
        return json(audit, comparison, call);
    }

    /** A site's HTML must never run, or be shown, under our origin. */
    private WebResponse evidence(Call call) {
        Opened audit = open(call);
        String hash = call.path("hash");
        byte[] html = Optional.of(hash)
                .filter(text -> text.matches("[0-9a-f]{16,64}"))
                .flatMap(text -> audits.evidence(audit.key(), text))
                .orElseThrow(() ->
                        Problem.Kind.NOT_FOUND.because("This audit has no such evidence; use a page's contentHash."));
        return large.fit(audit, WebResponse.of("text/plain", html).asAttachment(hash + ".txt"), hash + ".txt");
    }

    private WebResponse json(Opened audit, Object value, Call call) {
        WebRequest request = call.request();
        return large.fit(
                audit,
                WebResponse.json(value),
                "plumbline-" + Tokens.hash(request.path() + "?" + request.query()) + ".json");
    }

    /** An issue can have a million sources in all. */
    private static Issue preview(Issue issue) {
        List<Cause> causes = first(issue.causes()).stream()
                .map(cause -> new Cause(cause.evidence(), cause.severity(), first(cause.urls())))
                .toList();
        List<Occurrence> occurrences = first(issue.occurrences()).stream()
                .map(one ->
                        new Occurrence(one.url(), one.severity(), first(one.sources()), one.evidence(), one.inCause()))
                .toList();
        return new Issue(
                issue.id(),
                issue.category(),
                issue.severity(),
                issue.title(),
                issue.why(),
                issue.fix(),
                issue.scored(),
                issue.count(),
                issue.pagesAffected(),
                causes,
                occurrences);
    }

    private static <T> List<T> first(List<T> all) {
        return all.subList(0, Math.min(all.size(), PREVIEWED));
    }

    private WebResponse inlinks(Call call) {
        Opened audit = open(call);
        Url page = Url.parse(call.query().text("to"))
                .orElseThrow(() -> new BadInput("Name the page by its full address, as ?to=URL."));
        return json(audit, Slice.ofList(Links.to(results.crawl(audit), page.asPage()), call.query()), call);
    }

    private Opened open(Call call) {
        return finder.open(call.path("id"), callers.ofApi(call.request()));
    }
}
