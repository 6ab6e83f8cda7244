package dev.plumbline.service.audit;

import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.report.AiVisibility;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.StageResults;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.billing.Holds;
import dev.plumbline.service.billing.Ledger;
import java.util.Optional;
import java.util.function.Consumer;

/** Charges for deep audits. Each method can be repeated, or raced, without charging twice. */
public record Settlement(Audits audits, AuditRecords records, Ledger ledger, Holds holds) {
    /** Settles an audit that has ended, so that whoever looks need not wait for the sweeper. */
    public AuditRecord upToDate(String account, AuditRecord audit) {
        if (audit.result() != null) return audit;
        return audits.state(audit.id())
                .filter(state -> state.status().isFinal())
                .map(state -> settle(account, audit, state))
                .orElse(audit);
    }

    /** Returns whether the task is finished. */
    public boolean run(Agenda.Task task, Consumer<AuditRecord> onSettled) {
        AuditRecord audit = records.get(task.owner(), task.id()).orElse(null);
        AuditState state = audits.state(task.id()).orElse(null);
        if (audit == null || state == null) {
            if (!holds.releaseIfAbandoned(task)) return false;
            if (audit != null) records.remove(task.owner(), audit);
            return true;
        }
        if (!state.status().isFinal()) return false;
        onSettled.accept(settle(task.owner(), audit, state));
        return true;
    }

    /** Before an audit is erased: charges for the pages that it has so far. */
    void settleNow(String account, AuditRecord audit) {
        audits.state(audit.id()).ifPresent(state -> settle(account, audit, state));
    }

    private AuditRecord settle(String account, AuditRecord audit, AuditState state) {
        int pages = state.status() == Status.FAILED ? 0 : state.pages();
        String description = "Audit of " + audit.url().host() + ", " + pages + (pages == 1 ? " page" : " pages");
        long credits = (long) pages * audit.prices().page();
        Optional<Report> report = audits.settings(audit.id())
                .filter(asked -> asked.stages().any() && state.status() != Status.FAILED)
                .flatMap(_ -> audits.report(audit.id()));
        StageResults stages = report.map(Report::stages).orElse(null);
        long charged = ledger.settle(
                account,
                audit.id(),
                Math.min(
                        audit.held(),
                        credits + (stages == null ? 0 : audit.prices().of(stages))),
                description);
        if (!state.status().isFinal()) return audit;
        return records.conclude(
                        account,
                        audit.id(),
                        new AuditRecord.Result(
                                state.status(),
                                state.score(),
                                pages,
                                charged,
                                report.flatMap(AiVisibility.Run::of).orElse(null)))
                .orElse(audit);
    }
}
