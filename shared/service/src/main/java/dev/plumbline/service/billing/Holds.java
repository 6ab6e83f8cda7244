package dev.plumbline.service.billing;

import dev.plumbline.core.base.Time;
import dev.plumbline.service.agenda.Agenda;
import java.time.Duration;

/** Makes sure that no hold outlives its work. */
public record Holds(Ledger ledger, Agenda agenda, Time time) {
    /** Far longer than a request can take between holding credits and starting the work. */
    private static final Duration GRACE = Duration.ofMinutes(10);

    /** The task that will settle the hold is written first, so a crash at any later point is cleaned up. */
    public void hold(Agenda.Kind settlement, String account, String id, long credits) {
        Wallet wallet = ledger.wallet(account);
        if (!wallet.holds().containsKey(id)) Ledger.requireRoom(wallet, credits);
        agenda.add(new Agenda.Task(settlement, account, id, time.instant()));
        ledger.hold(account, id, credits);
    }

    /**
     * For a task whose work does not exist: frees the hold, unless a request may still be about to start the work.
     * A retried request writes a task of its own, and so renews the grace. Returns whether the hold was freed.
     */
    public boolean releaseIfAbandoned(Agenda.Task task) {
        if (agenda.hasSince(task, time.instant().minus(GRACE))) return false;
        ledger.settle(task.owner(), task.id(), 0, "");
        return true;
    }
}
