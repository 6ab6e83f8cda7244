package dev.plumbline.service.account;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import dev.plumbline.service.billing.Ledger;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.secret.Tokens;
import java.util.Optional;

/** Finds, opens and closes accounts. */
public final class Accounts {
    private final Table table;
    private final Documents documents;
    private final Ledger ledger;
    private final Time time;

    record Pointer(String account) {}

    public Accounts(Table table, Ledger ledger, Time time) {
        this.table = table;
        this.documents = new Documents(table);
        this.ledger = ledger;
        this.time = time;
    }

    /** Empty once the account is deleted. */
    public Optional<Account> get(String id) {
        return documents.get(key(id), Account.class).filter(account -> account.standing() != Account.Standing.DELETED);
    }

    public Optional<Account> find(EmailAddress email) {
        return documents.get(pointer(email), Pointer.class).flatMap(pointer -> get(pointer.account()));
    }

    /** The address's account, made if there is none. Each write can be repeated, so a crash leaves nothing stuck. */
    public Account open(EmailAddress email) {
        documents.create(pointer(email), new Pointer(Tokens.id()), null);
        String id = documents.get(pointer(email), Pointer.class).orElseThrow().account();
        ledger.open(id);
        documents.create(key(id), new Account(id, email.text(), time.instant(), Account.Standing.ACTIVE), null);
        return get(id).orElseThrow(() ->
                Problem.Kind.CONFLICT.because("This address's account is being deleted; try again in a few minutes."));
    }

    /** A deleted account stays deleted. */
    public void setStanding(String id, Account.Standing standing) {
        documents.update(
                key(id),
                Account.class,
                null,
                account -> account == null || account.standing() == Account.Standing.DELETED
                        ? null
                        : account.with(standing));
    }

    /** Removes the account's own records. Its audits must be erased first, since these records name them. */
    public void erase(String id) {
        documents
                .get(key(id), Account.class)
                .map(account -> new EmailAddress(account.email()))
                .ifPresent(email -> {
                    boolean reopened = documents
                            .get(pointer(email), Pointer.class)
                            .filter(pointer -> !pointer.account().equals(id))
                            .isPresent();
                    if (!reopened) table.deletePartition(EmailAddress.partition(email.hash()));
                });
        table.deletePartition(Account.partition(id));
    }

    private static Key key(String id) {
        return new Key(Account.partition(id), "profile");
    }

    private static Key pointer(EmailAddress email) {
        return new Key(EmailAddress.partition(email.hash()), "account");
    }
}
