package dev.plumbline.service.billing;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Shelf;
import dev.plumbline.service.http.Problem;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The books, kept with compare-and-set alone.
 *
 * <p>A posting is made by the one write that changes the balance, and rides in the wallet. Whoever changes the wallet
 * next first copies it to the statement. So whenever a write to the wallet wins, its writer has seen every earlier
 * posting, and can tell a repeat from something new, however old the first was and wherever a process died.
 */
public final class Ledger {
    /** Bounds the wallet's size, and how much of the queue one account can take. */
    public static final int MOST_HOLDS = 50;

    private final Documents documents;
    private final Shelf<Posting> statement;
    private final Shelf<Posting> byReference;
    private final Time time;

    public Ledger(Table table, Time time) {
        this.documents = new Documents(table);
        this.statement = new Shelf<>(table, "posting", Posting.class);
        this.byReference = new Shelf<>(table, "reference", Posting.class);
        this.time = time;
    }

    public void open(String account) {
        documents.create(key(account), Wallet.EMPTY, null);
    }

    public Wallet wallet(String account) {
        return documents.get(key(account), Wallet.class).orElse(Wallet.EMPTY);
    }

    /** Newest first, from a {@link Posting#cursor} on. */
    public Stream<Posting> statement(String account, String cursor) {
        copyToStatement(account, wallet(account));
        return statement.from(account, cursor);
    }

    /** Sets credits aside, or throws a 402. Holding twice under one id holds once. */
    public void hold(String account, String id, long credits) {
        boolean exists = change(account, wallet -> {
            if (wallet.holds().containsKey(id)) return wallet;
            requireRoom(wallet, credits);
            return wallet.holding(id, credits);
        });
        if (!exists) throw Problem.Kind.FORBIDDEN.because("This account has been deleted.");
    }

    /** Throws what {@link #hold} would throw now, and holds nothing. */
    public static void requireRoom(Wallet wallet, long credits) {
        if (wallet.holds().size() >= MOST_HOLDS) {
            throw Problem.Kind.TOO_MANY_REQUESTS
                    .because("An account can run " + MOST_HOLDS + " audits and checks at once; wait for one to end.")
                    .with("Retry-After", "60");
        }
        if (credits > 0 && wallet.available() < credits) {
            throw Problem.Kind.TOO_FEW_CREDITS.because(String.format(
                    Locale.ROOT,
                    "This needs %,d credits and you have %,d available; add credits or ask for less.",
                    credits,
                    wallet.available()));
        }
    }

    /** Frees a hold and charges for what was used: once, and never more than was held. Returns the charge. */
    public long settle(String account, String id, long used, String description) {
        change(account, wallet -> {
            long charge =
                    posted(account, id) != 0 ? 0 : Math.min(used, wallet.holds().getOrDefault(id, 0L));
            return wallet.releasing(id).posting(time.instant(), Posting.Kind.CHARGE, id, description, -charge);
        });
        return -posted(account, id);
    }

    /** Gives credits, or takes them if negative, once for each id. */
    public void grant(String account, String id, long credits, String description) {
        reconcile(account, Posting.Kind.GRANT, id, description, () -> credits);
    }

    /**
     * Brings the total posted under a reference to what it should be. That is asked anew on each attempt, and the
     * wallet is written even when nothing changes, so a writer who saw an older truth loses and asks again.
     */
    public void reconcile(String account, Posting.Kind kind, String reference, String description, LongSupplier total) {
        change(
                account,
                wallet -> wallet.posting(
                        time.instant(), kind, reference, description, total.getAsLong() - posted(account, reference)));
    }

    private long posted(String account, String reference) {
        return byReference
                .withPrefix(account, reference + "#")
                .mapToLong(Posting::credits)
                .sum();
    }

    /** A deleted account has no wallet, and is not given one. */
    private boolean change(String account, UnaryOperator<Wallet> change) {
        Optional<Wallet> written = documents.update(key(account), Wallet.class, null, wallet -> {
            if (wallet == null) return null;
            copyToStatement(account, wallet);
            return change.apply(wallet);
        });
        written.ifPresent(wallet -> copyToStatement(account, wallet));
        return written.isPresent();
    }

    private void copyToStatement(String account, Wallet wallet) {
        Posting last = wallet.last();
        if (last == null || statement.get(account, last.cursor()).isPresent()) return;
        byReference.create(account, last.reference() + "#" + last.cursor(), last);
        statement.create(account, last.cursor(), last);
    }

    private static Key key(String account) {
        return new Key(Account.partition(account), "wallet");
    }
}
