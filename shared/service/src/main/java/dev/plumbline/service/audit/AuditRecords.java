package dev.plumbline.service.audit;

import dev.plumbline.core.store.Table;
import dev.plumbline.service.account.Shelf;
import java.util.Optional;
import java.util.stream.Stream;

/** Each account's audits, newest first, and the same by project. */
public final class AuditRecords {
    private final Shelf<AuditRecord> records;
    private final Shelf<String> byProject;

    public AuditRecords(Table table) {
        this.records = new Shelf<>(table, "audit", AuditRecord.class);
        this.byProject = new Shelf<>(table, "run", String.class);
    }

    public Optional<AuditRecord> get(String account, String id) {
        return records.get(account, id);
    }

    public Stream<AuditRecord> from(String account, String firstId) {
        return records.from(account, firstId);
    }

    public Stream<AuditRecord> ofProject(String account, String project, String firstId) {
        return byProject
                .withPrefix(account, project + "#")
                .filter(id -> id.compareTo(firstId) >= 0)
                .flatMap(id -> get(account, id).stream());
    }

    /** The project's newest audit that has a score. */
    public Optional<AuditRecord> latestScored(String account, String project) {
        return ofProject(account, project, "")
                .filter(audit -> audit.result() != null && audit.result().score() != null)
                .findFirst();
    }

    void add(String account, AuditRecord audit) {
        records.create(account, audit.id(), audit);
        if (audit.project() != null) byProject.create(account, audit.project() + "#" + audit.id(), audit.id());
    }

    Optional<AuditRecord> conclude(String account, String id, AuditRecord.Result result) {
        return records.change(account, id, audit -> audit.with(result));
    }

    void remove(String account, AuditRecord audit) {
        if (audit.project() != null) byProject.delete(account, audit.project() + "#" + audit.id());
        records.delete(account, audit.id());
    }
}
