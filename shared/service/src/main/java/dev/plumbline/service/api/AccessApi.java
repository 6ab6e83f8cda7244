package dev.plumbline.service.api;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.job.AccessJob;
import dev.plumbline.core.audit.Status;
import dev.plumbline.service.access.ListChecks;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebResponse;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks of lists of domains. */
public record AccessApi(Callers callers, ListChecks checks) {
    record Shown(
            String id,
            Status status,
            int domains,
            int checked,
            int audited,
            @Nullable Long charged,
            List<AccessRow> items,
            @Nullable String next) {}

    public void addTo(Router routes) {
        routes.post(
                "/api/access-checks",
                call -> AuditApi.started(
                        "/api/access-checks",
                        checks.start(
                                callers.requireOfApi(call.request()),
                                call.json(ListChecks.Order.class),
                                call.idempotencyKey())));
        routes.get("/api/access-checks/{id}", this::show);
        routes.delete("/api/access-checks/{id}", call -> {
            checks.erase(open(call));
            return WebResponse.noContent();
        });
    }

    private WebResponse show(Call call) {
        AccessJob job = open(call);
        Slice<AccessRow> rows = Slice.byIndex(
                from -> job.isFinished() ? checks.rows(job, from) : Stream.<AccessRow>empty(), call.query());
        return WebResponse.json(new Shown(
                job.key(),
                job.status(),
                job.total(),
                job.checked(),
                job.answered(),
                job.isFinished() ? checks.charge(job) : null,
                rows.items(),
                rows.next()));
    }

    private AccessJob open(Call call) {
        return checks.open(callers.requireOfApi(call.request()), call.path("id"));
    }
}
