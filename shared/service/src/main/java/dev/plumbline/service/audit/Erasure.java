package dev.plumbline.service.audit;

import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.service.access.ListChecks;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Accounts;
import dev.plumbline.service.agenda.Agenda;
import java.time.Duration;

/** Erases audits and accounts. */
public record Erasure(
        Audits audits,
        AuditRecords records,
        Shares shares,
        Settlement settlement,
        ListChecks listChecks,
        Accounts accounts,
        Agenda agenda,
        Time time) {
    /** Longer than any request or worker can run, so that the second pass finds whatever one of them wrote late. */
    private static final Duration SECOND_PASS = Duration.ofMinutes(20);

    private static final String FIRST = "first";

    public void erase(Opened audit) {
        erase(audit.requireControl().key());
    }

    /** Also for a site's operator, whose order overrides the owner. */
    public void erase(String key) {
        String account = audits.state(key).map(AuditState::account).orElse(null);
        AuditRecord audit = account == null ? null : records.get(account, key).orElse(null);
        if (account == null || audit == null) {
            audits.erase(key);
            return;
        }
        settlement.settleNow(account, audit);
        shares.revoke(account, key);
        // The record goes last, since it is how the audit is found if this dies midway; the task then removes it.
        agenda.add(new Agenda.Task(Agenda.Kind.SETTLE_AUDIT, account, key, time.instant()));
        audits.erase(key);
        records.remove(account, audit);
    }

    /** The account is shut at once, and the sweeper erases it. */
    public void closeAccount(String account) {
        agenda.add(new Agenda.Task(Agenda.Kind.ERASE_ACCOUNT, account, FIRST, time.instant()));
        accounts.setStanding(account, Account.Standing.DELETED);
    }

    public void eraseAccount(Agenda.Task task) {
        String account = task.owner();
        accounts.setStanding(account, Account.Standing.DELETED);
        records.from(account, "").forEach(audit -> {
            audits.erase(audit.id());
            records.remove(account, audit);
        });
        listChecks.eraseAll(account);
        accounts.erase(account);
        agenda.removeOthersOfOwner(task);
        if (task.id().equals(FIRST))
            agenda.add(new Agenda.Task(
                    task.kind(), account, "second", time.instant().plus(SECOND_PASS)));
    }
}
