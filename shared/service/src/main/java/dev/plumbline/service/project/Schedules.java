package dev.plumbline.service.project;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Accounts;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.audit.AuditRecord;
import dev.plumbline.service.audit.Results;
import dev.plumbline.service.config.Mailer;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Problem;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Starts the runs that fall due, and tells the owner when one could not start or found something worse. */
public final class Schedules {
    private static final int MOST_LISTED = 20;

    private final Projects projects;
    private final Accounts accounts;
    private final Results results;
    private final Mailer mailer;
    private final ServiceSettings settings;

    public Schedules(Projects projects, Accounts accounts, Results results, Mailer mailer, ServiceSettings settings) {
        this.projects = projects;
        this.accounts = accounts;
        this.results = results;
        this.mailer = mailer;
        this.settings = settings;
    }

    /** Two sweepers that run the same task start one audit, since its time is the idempotency key. */
    public void run(Agenda.Task task) {
        Account account = accounts.get(task.owner()).orElse(null);
        Project project = projects.find(task.owner(), task.id()).orElse(null);
        if (account == null || project == null || !task.due().equals(project.nextRun())) return;
        String refusal =
                account.standing() == Account.Standing.ACTIVE ? tryToStart(account, project, task.due()) : null;
        projects.advance(account.id(), project.id(), task.due());
        if (refusal != null) {
            tell(
                    account,
                    project,
                    "A scheduled audit of " + project.name() + " did not start",
                    refusal + "\n\nThe next one will be tried as planned.");
        }
    }

    private @Nullable String tryToStart(Account account, Project project, Instant due) {
        try {
            projects.run(account, project, "schedule " + project.id() + " " + due, true);
            return null;
        } catch (Problem | BadInput refused) {
            return refused.getMessage();
        }
    }

    /** Called when an audit has been charged for. */
    public void alert(String accountId, AuditRecord audit) {
        if (!audit.scheduled() || audit.project() == null) return;
        Account account = accounts.get(accountId).orElse(null);
        Project project = projects.find(accountId, audit.project()).orElse(null);
        if (account == null || project == null) return;
        List<String> worse = results.regressions(audit);
        if (worse.isEmpty()) return;
        String list = worse.stream()
                .limit(MOST_LISTED)
                .map(line -> "- " + PlainText.oneLine(line))
                .collect(Collectors.joining("\n"));
        tell(
                account,
                project,
                "Something got worse on " + project.name(),
                list + "\n\nThe report: " + settings.link("/audits/" + audit.id()));
    }

    private void tell(Account account, Project project, String subject, String text) {
        String footer =
                "\n\nTo change or end the schedule: " + settings.link("/account/projects/" + project.id()) + "\n";
        mailer.send(new Mailer.Mail(account.email(), subject, text + footer));
    }
}
