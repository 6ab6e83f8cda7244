package dev.plumbline.service.api;

import dev.plumbline.core.report.AiVisibility;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.audit.AuditRecord;
import dev.plumbline.service.audit.AuditRecords;
import dev.plumbline.service.audit.Results;
import dev.plumbline.service.audit.Settlement;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.project.Project;
import dev.plumbline.service.project.Projects;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Projects, their runs and their history. */
public record ProjectApi(
        Callers callers, Projects projects, AuditRecords records, Settlement settlement, Results results) {
    record Shown(
            String id,
            String name,
            Project.Schedule schedule,
            @Nullable Instant nextRun,
            AuditOrder settings,
            boolean hasHeaders,
            Instant createdAt) {
        static Shown of(Project project) {
            return new Shown(
                    project.id(),
                    project.name(),
                    project.schedule(),
                    project.nextRun(),
                    project.settings(),
                    project.sealedHeaders() != null,
                    project.createdAt());
        }
    }

    public void addTo(Router routes) {
        routes.get(
                "/api/projects",
                call -> WebResponse.json(new Slice<>(
                        projects.list(account(call)).stream().map(Shown::of).toList(), null)));
        routes.post(
                "/api/projects",
                call -> WebResponse.json(Shown.of(projects.create(account(call), call.json(Projects.Draft.class))))
                        .withStatus(201));
        routes.get(
                "/api/projects/{id}", call -> WebResponse.json(Shown.of(projects.get(account(call), call.path("id")))));
        routes.put(
                "/api/projects/{id}",
                call -> WebResponse.json(
                        Shown.of(projects.replace(account(call), call.path("id"), call.json(Projects.Draft.class)))));
        routes.delete("/api/projects/{id}", call -> {
            projects.delete(account(call), call.path("id"));
            return WebResponse.noContent();
        });
        routes.post("/api/projects/{id}/audits", call -> {
            Account account = account(call);
            return AuditApi.started(
                    "/api/audits",
                    projects.run(account, projects.get(account, call.path("id")), call.idempotencyKey(), false));
        });
        routes.get("/api/projects/{id}/audits", call -> AuditApi.list(history(call, Slice.cursor(call.query())), call));
        routes.get("/api/projects/{id}/ai-visibility", this::visibility);
    }

    private WebResponse visibility(Call call) {
        List<AuditRecord> ended = history(call, "")
                .filter(audit -> audit.result() != null)
                .limit(AiVisibility.LONGEST_HISTORY)
                .toList();
        List<AiVisibility.Run> runs = ended.stream()
                .flatMap(audit -> Optional.ofNullable(audit.result()).map(AuditRecord.Result::answers).stream())
                .toList();
        return WebResponse.json(ended.stream()
                .flatMap(audit -> results.stored(audit.id()).stream())
                .findFirst()
                .map(report -> AiVisibility.of(report, runs))
                .orElse(AiVisibility.NONE));
    }

    private Stream<AuditRecord> history(Call call, String cursor) {
        Account account = account(call);
        Project project = projects.get(account, call.path("id"));
        return records.ofProject(account.id(), project.id(), cursor)
                .map(audit -> settlement.upToDate(account.id(), audit));
    }

    private Account account(Call call) {
        return callers.requireOfApi(call.request());
    }
}
