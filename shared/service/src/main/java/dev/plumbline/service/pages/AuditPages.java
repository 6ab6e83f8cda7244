package dev.plumbline.service.pages;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Progress;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.html.ReportHtml;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.audit.AuditFinder;
import dev.plumbline.service.audit.Erasure;
import dev.plumbline.service.audit.Opened;
import dev.plumbline.service.audit.Results;
import dev.plumbline.service.audit.Shares;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One audit: its progress, then its report. */
public record AuditPages(
        Views views, AuditFinder finder, Audits audits, Results results, Shares shares, Erasure erasure) {
    private static final int LATEST_SHOWN = 12;

    /** What a running audit has so far. */
    public record Live(
            Url url,
            int pages,
            int budget,
            List<Url> latest,
            @Nullable AccessRow access) {}

    public void addTo(Router routes) {
        routes.get("/audits/{id}", withAudit((view, audit) -> page(view, audit, "")));
        routes.get(
                "/audits/{id}/progress",
                withAudit((view, audit) -> audit.state().status().isFinal()
                        ? WebResponse.noContent()
                        : view.render("part/live", Map.of("live", live(audit)))));
        routes.post("/audits/{id}/cancel", withAudit((_, audit) -> {
            audits.stop(audit.requireControl().key(), StopReason.CANCELLED);
            return backTo(audit);
        }));
        routes.post(
                "/audits/{id}/share",
                withAudit((view, audit) -> page(
                        view,
                        audit,
                        view.settings().link("/audits/" + shares.share(audit.requireOwner(), audit.key())))));
        routes.post("/audits/{id}/unshare", withAudit((_, audit) -> {
            shares.revoke(audit.requireOwner(), audit.key());
            return backTo(audit);
        }));
        routes.get(
                "/audits/{id}/delete",
                withAudit((view, audit) -> view.render(
                        "confirm",
                        Map.of(
                                "title", "Delete this audit?",
                                "text",
                                        "Its report and every page that it stored will be erased. This cannot be undone.",
                                "button", "Delete the audit",
                                "back", "/audits/" + audit.requireControl().id()))));
        routes.post("/audits/{id}/delete", withAudit((_, audit) -> {
            erasure.erase(audit);
            return WebResponse.seeOther(audit.role() == Opened.Role.OWNER ? "/account" : "/");
        }));
    }

    private Function<Call, WebResponse> withAudit(BiFunction<View, Opened, WebResponse> handler) {
        return call -> {
            View view = views.anyone(call);
            return handler.apply(
                    view, finder.open(call.path("id"), view.session() == null ? null : Callers.active(view.account())));
        };
    }

    private WebResponse page(View view, Opened audit, String newLink) {
        if (!audit.state().status().isFinal())
            return view.render("progress", Map.of("audit", audit, "live", live(audit)));
        String api = "/api/audits/" + audit.id();
        Report report = results.report(audit);
        String html = ReportHtml.fragment(report, results.comparison(audit).orElse(null), api);
        boolean shared = audit.role() == Opened.Role.OWNER && shares.isShared(audit.requireOwner(), audit.key());
        return view.render(
                "report",
                Map.of(
                        "audit",
                        audit,
                        "url",
                        report.startUrl(),
                        "reportHtml",
                        html,
                        "shared",
                        shared,
                        "newLink",
                        newLink));
    }

    private Live live(Opened audit) {
        Progress progress = results.progress(audit);
        return new Live(
                audit.state().startUrl(),
                progress.pages(),
                progress.pageBudget(),
                audits.latestPages(audit.key(), LATEST_SHOWN),
                results.earlyAccess(audit).orElse(null));
    }

    private static WebResponse backTo(Opened audit) {
        return WebResponse.seeOther("/audits/" + audit.id());
    }
}
