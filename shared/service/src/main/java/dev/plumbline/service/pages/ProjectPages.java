package dev.plumbline.service.pages;

import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.audit.AuditRecord;
import dev.plumbline.service.audit.AuditRecords;
import dev.plumbline.service.audit.Settlement;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.project.Project;
import dev.plumbline.service.project.Projects;
import java.util.List;
import java.util.Map;

/** An account's projects. */
public record ProjectPages(Views views, Projects projects, AuditRecords records, Settlement settlement) {
    private static final int AUDITS_SHOWN = 60;

    public void addTo(Router routes) {
        routes.get("/account/projects", call -> list(views.signedIn(call)));
        routes.post("/account/projects", this::create);
        routes.get("/account/projects/{id}", call -> withSavedSettings(views.signedIn(call), call));
        routes.post("/account/projects/{id}", this::save);
        routes.post("/account/projects/{id}/run", this::run);
        routes.get("/account/projects/{id}/delete", this::confirmDeletion);
        routes.post("/account/projects/{id}/delete", call -> {
            projects.delete(views.signedIn(call).account(), call.path("id"));
            return WebResponse.seeOther("/account/projects");
        });
    }

    private WebResponse list(View view) {
        return view.render("account/projects", Map.of("projects", projects.list(view.account())));
    }

    private WebResponse create(Call call) {
        View view = views.signedIn(call);
        return view.attempt(
                () -> goTo(projects.create(view.account(), draft(view.fields(), OrderForm.read(view.fields())))),
                this::list);
    }

    private WebResponse save(Call call) {
        View view = views.signedIn(call);
        Project old = projects.get(view.account(), call.path("id"));
        return view.attempt(
                () -> {
                    projects.replace(
                            view.account(),
                            old.id(),
                            draft(view.fields(), OrderForm.read(view.fields(), old.settings())));
                    return withSavedSettings(view.saying("The changes are saved."), call);
                },
                refused -> page(refused, old));
    }

    private WebResponse run(Call call) {
        View view = views.signedIn(call);
        Project project = projects.get(view.account(), call.path("id"));
        return view.attempt(
                () -> WebResponse.seeOther("/audits/"
                        + projects.run(view.account(), project, view.fields().optional("once"), false)),
                refused -> withSavedSettings(refused, call));
    }

    private WebResponse confirmDeletion(Call call) {
        View view = views.signedIn(call);
        Project project = projects.get(view.account(), call.path("id"));
        return view.render(
                "confirm",
                Map.of(
                        "title",
                        "Delete this project?",
                        "text",
                        "The settings and schedule of " + project.name()
                                + " will be gone. Its audits stay in your account.",
                        "button",
                        "Delete the project",
                        "back",
                        path(project)));
    }

    private WebResponse withSavedSettings(View view, Call call) {
        Project project = projects.get(view.account(), call.path("id"));
        return page(view.showing(OrderForm.of(project)), project);
    }

    private WebResponse page(View view, Project project) {
        String account = view.account().id();
        List<AuditRecord> history = records.ofProject(account, project.id(), "")
                .limit(AUDITS_SHOWN)
                .map(audit -> settlement.upToDate(account, audit))
                .toList();
        return view.render(
                "account/project",
                Map.of("project", project, "history", history, "credits", projects.mostCredits(project)));
    }

    private static Projects.Draft draft(Fields form, AuditOrder order) {
        return new Projects.Draft(form.optional("name"), form.optional("schedule"), order);
    }

    private static WebResponse goTo(Project project) {
        return WebResponse.seeOther(path(project));
    }

    private static String path(Project project) {
        return "/account/projects/" + project.id();
    }
}
