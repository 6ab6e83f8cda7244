package dev.plumbline.service.audit;

import dev.plumbline.core.store.Table;
import dev.plumbline.service.account.Shelf;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.secret.OwnedToken;
import java.util.Optional;

/** Links that let anyone read one audit. An audit has one link at most, and only its hash is stored. */
public final class Shares {
    private static final String KIND = "shared";

    private final Shelf<String> auditByHash;
    private final Shelf<String> hashByAudit;

    public record Shared(String account, String audit) {}

    public Shares(Table table) {
        this.auditByHash = new Shelf<>(table, "share", String.class);
        this.hashByAudit = new Shelf<>(table, "shared", String.class);
    }

    /** Returns an id that stands in for the audit's own wherever it is read. An earlier link stops working. */
    public String share(String account, String audit) {
        revoke(account, audit);
        OwnedToken token = OwnedToken.issue(KIND, account);
        if (!hashByAudit.create(account, audit, token.hash())) {
            throw Problem.Kind.CONFLICT.because("Another link to this audit was made at the same moment; try again.");
        }
        auditByHash.create(account, token.hash(), audit);
        return token.reveal();
    }

    public boolean isShared(String account, String audit) {
        return hashByAudit.get(account, audit).isPresent();
    }

    public void revoke(String account, String audit) {
        hashByAudit.get(account, audit).ifPresent(hash -> {
            auditByHash.delete(account, hash);
            hashByAudit.delete(account, audit);
        });
    }

    Optional<Shared> open(String id) {
        return OwnedToken.parse(KIND, id)
                .flatMap(token -> auditByHash
                        .get(token.owner(), token.hash())
                        .filter(audit -> hashByAudit.get(token.owner(), audit).equals(Optional.of(token.hash())))
                        .map(audit -> new Shared(token.owner(), audit)));
    }
}
