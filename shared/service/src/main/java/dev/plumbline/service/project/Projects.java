package dev.plumbline.service.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.seal.SealedHeaders;
import dev.plumbline.core.store.Table;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Shelf;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.audit.AuditDesk;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.audit.Orders;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Choices;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.secret.Tokens;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Saves projects and runs them. */
public final class Projects {
    private static final int MOST = 100;
    private static final int LONGEST_NAME = 80;

    /** Keeps the list of all an account's projects within one response. */
    private static final int MOST_SETTINGS_BYTES = 32_000;

    private final Shelf<Project> projects;
    private final Orders orders;
    private final AuditDesk desk;
    private final SealedHeaders sealing;
    private final Agenda agenda;
    private final Time time;

    /** A project as someone states it. Without {@code settings.headers}, those that are saved for the same origin stay. */
    public record Draft(
            @Nullable String name,
            @Nullable String schedule,
            @Nullable AuditOrder settings) {}

    public Projects(Table table, Orders orders, AuditDesk desk, SealedHeaders sealing, Agenda agenda, Time time) {
        this.projects = new Shelf<>(table, "project", Project.class);
        this.orders = orders;
        this.desk = desk;
        this.sealing = sealing;
        this.agenda = agenda;
        this.time = time;
    }

    public List<Project> list(Account account) {
        return projects.all(account.id()).toList();
    }

    public Project get(Account account, String id) {
        return find(account.id(), id).orElseThrow(Projects::notFound);
    }

    Optional<Project> find(String account, String id) {
        return projects.get(account, id);
    }

    public Project create(Account account, Draft draft) {
        projects.requireRoom(account.id(), MOST, "projects");
        Project project = fromDraft(draft, null);
        plan(account.id(), project);
        projects.create(account.id(), project.id(), project);
        return project;
    }

    public Project replace(Account account, String id, Draft draft) {
        return change(account.id(), id, old -> fromDraft(draft, old)).orElseThrow(Projects::notFound);
    }

    /** Its audits stay in the account. */
    public void delete(Account account, String id) {
        Project project = get(account, id);
        projects.delete(account.id(), id);
        task(account.id(), project).ifPresent(agenda::remove);
    }

    public String run(Account account, Project project, @Nullable String idempotencyKey, boolean scheduled) {
        AuditOrder order = project.settings().withHeaders(sealing.open(project.site(), project.sealedHeaders()));
        return desk.startDeep(account, order, idempotencyKey, new AuditDesk.Occasion(project.id(), scheduled));
    }

    public long mostCredits(Project project) {
        return orders.mostCredits(project.settings());
    }

    /** Moves the schedule on from a run that was due. */
    void advance(String account, String id, Instant due) {
        change(
                account,
                id,
                project -> due.equals(project.nextRun())
                        ? project.withNextRun(project.schedule().next(due, time.instant()))
                        : project);
    }

    /** The task is written before the project names it: a task that nothing names is dropped when it falls due. */
    private Optional<Project> change(String account, String id, UnaryOperator<Project> change) {
        return projects.change(account, id, old -> plan(account, change.apply(old)));
    }

    private Project plan(String account, Project project) {
        task(account, project).ifPresent(agenda::add);
        return project;
    }

    private static Optional<Agenda.Task> task(String account, Project project) {
        return Optional.ofNullable(project.nextRun())
                .map(due -> new Agenda.Task(Agenda.Kind.RUN_PROJECT, account, project.id(), due));
    }

    private Project fromDraft(Draft draft, @Nullable Project old) {
        AuditOrder order = Call.required(draft.settings(), "settings");
        Url site = orders.read(order).startUrl();
        Map<String, Object> fields = order.withHeaders(Map.of()).fields();
        fields.put("url", site.toString());
        if (Json.write(fields).getBytes(UTF_8).length > MOST_SETTINGS_BYTES) {
            throw new BadInput(
                    "A project's settings can take " + MOST_SETTINGS_BYTES + " bytes as JSON; shorten its lists.");
        }
        String name = draft.name() == null || draft.name().isBlank()
                ? site.host()
                : PlainText.oneLine(draft.name()).strip();
        if (name.length() > LONGEST_NAME)
            throw new BadInput("Give the project a name of up to " + LONGEST_NAME + " characters.");

        Map<String, String> headers = order.headers() != null
                ? order.headers()
                : sealing.open(site, old == null ? null : old.sealedHeaders());
        Project.Schedule schedule =
                Choices.parse(Project.Schedule.class, "schedule", requireNonNullElse(draft.schedule(), "none"));
        Instant now = time.instant().truncatedTo(java.time.temporal.ChronoUnit.SECONDS);
        return new Project(
                old == null ? Tokens.newestFirst(time.instant()) : old.id(),
                name,
                AuditOrder.of(fields),
                headers.isEmpty() ? null : sealing.seal(site, headers),
                schedule,
                old != null && old.schedule() == schedule ? old.nextRun() : schedule.next(now, now),
                old == null ? now : old.createdAt());
    }

    private static Problem notFound() {
        return Problem.Kind.NOT_FOUND.because("This account has no such project.");
    }
}
