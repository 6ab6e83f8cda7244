package dev.plumbline.service.api;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Progress;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.audit.AuditDesk;
import dev.plumbline.service.audit.AuditFinder;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.audit.AuditRecord;
import dev.plumbline.service.audit.AuditRecords;
import dev.plumbline.service.audit.Erasure;
import dev.plumbline.service.audit.Opened;
import dev.plumbline.service.audit.Results;
import dev.plumbline.service.audit.Settlement;
import dev.plumbline.service.audit.Shares;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.limit.RateLimits;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starting, following, stopping, sharing and erasing audits. */
public record AuditApi(
        Callers callers,
        ServiceSettings settings,
        AuditDesk desk,
        AuditFinder finder,
        Audits audits,
        Results results,
        AuditRecords records,
        Settlement settlement,
        Shares shares,
        Erasure erasure) {

    public record Standing(
            String id,
            Url url,
            Status status,
            @Nullable StopReason stopReason,
            Progress progress,
            Instant createdAt,
            @Nullable Instant expiresAt,
            @Nullable Long charged,
            @Nullable AccessRow aiAccess) {}

    /** One line of a list. */
    public record Listed(
            String id,
            Url url,
            Status status,
            @Nullable Integer score,
            @Nullable Integer pages,
            @Nullable Long charged,
            @Nullable String project,
            Instant createdAt) {
        static Listed of(AuditRecord audit) {
            AuditRecord.Result result = audit.result();
            return result == null
                    ? new Listed(
                            audit.id(),
                            audit.url(),
                            Status.RUNNING,
                            null,
                            null,
                            null,
                            audit.project(),
                            audit.createdAt())
                    : new Listed(
                            audit.id(),
                            audit.url(),
                            result.status(),
                            result.score(),
                            result.pages(),
                            result.charged(),
                            audit.project(),
                            audit.createdAt());
        }
    }

    public void addTo(Router routes) {
        routes.post("/api/audits", this::start);
        routes.get("/api/audits", call -> {
            String account = callers.requireOfApi(call.request()).id();
            return list(
                    records.from(account, Slice.cursor(call.query())).map(audit -> settlement.upToDate(account, audit)),
                    call);
        });
        routes.post("/api/quotes", this::quote);
        routes.get("/api/audits/{id}", call -> WebResponse.json(standing(open(call))));
        routes.delete("/api/audits/{id}", call -> {
            erasure.erase(open(call));
            return WebResponse.noContent();
        });
        routes.post("/api/audits/{id}/cancel", call -> {
            audits.stop(open(call).requireControl().key(), StopReason.CANCELLED);
            return WebResponse.json(standing(open(call))).withStatus(202);
        });
        routes.post("/api/audits/{id}/share", call -> {
            Opened audit = open(call);
            String id = shares.share(audit.requireOwner(), audit.key());
            return WebResponse.json(Map.of("id", id, "url", settings.link("/audits/" + id)))
                    .withStatus(201);
        });
        routes.delete("/api/audits/{id}/share", call -> {
            Opened audit = open(call);
            shares.revoke(audit.requireOwner(), audit.key());
            return WebResponse.noContent();
        });
    }

    static WebResponse started(String collection, String id) {
        return WebResponse.json(Map.of("id", id)).withStatus(202).with("Location", collection + "/" + id);
    }

    static WebResponse list(Stream<AuditRecord> fromCursor, Call call) {
        return WebResponse.json(Slice.ofStream(fromCursor.map(Listed::of), Listed::id, call.query()));
    }

    private WebResponse start(Call call) {
        Account account = callers.ofApi(call.request());
        AuditOrder order = call.json(AuditOrder.class);
        return started(
                "/api/audits",
                account == null
                        ? desk.startFree(order, RateLimits.client(call.request()), call.idempotencyKey())
                        : desk.startDeep(account, order, call.idempotencyKey(), AuditDesk.Occasion.ONE_OFF));
    }

    private WebResponse quote(Call call) {
        callers.requireOfApi(call.request());
        AuditOrder order = call.json(AuditOrder.class);
        desk.orders().read(order);
        return WebResponse.json(Map.of("credits", desk.orders().mostCredits(order)));
    }

    private Standing standing(Opened audit) {
        AuditState state = audit.state();
        AuditRecord.Result result = audit.role() == Opened.Role.OWNER && audit.record() != null
                ? audit.record().result()
                : null;

        return new Standing(
                audit.id(),
                state.startUrl(),
                state.status(),
                state.stopReason(),
                results.progress(audit),
                state.createdAt(),
                audit.expiresAt(),
                result == null ? null : result.charged(),
                results.earlyAccess(audit).orElse(null));
    }

    private Opened open(Call call) {
        return finder.open(call.path("id"), callers.ofApi(call.request()));
    }
}
