package dev.plumbline.service.audit;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Accounts;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.secret.Tokens;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one door to an audit. What a caller may not see is not found, exactly as if it did not exist. */
public record AuditFinder(
        Audits audits, AuditRecords records, Shares shares, Accounts accounts, Settlement settlement, Time time) {
    public Opened open(String id, @Nullable Account caller) {
        return ofGuest(id)
                .or(() -> shared(id))
                .or(() -> caller == null ? Optional.empty() : ofAccount(id, caller.id(), id, Opened.Role.OWNER))
                .orElseThrow(() -> Problem.Kind.NOT_FOUND.because(
                        "There is no such audit. A free one is erased after " + Limits.GUEST_RETENTION.toDays()
                                + " days, and an account's needs that account or a share link."));
    }

    /** Stores drop expired data late, so its age is judged here. */
    private Optional<Opened> ofGuest(String id) {
        String key = Tokens.hash(id);
        return audits.state(key)
                .filter(state -> state.account() == null)
                .map(state -> new Opened(id, key, state, Opened.Role.GUEST, null))
                .filter(audit -> time.instant().isBefore(requireNonNull(audit.expiresAt())));
    }

    private Optional<Opened> shared(String id) {
        return shares.open(id)
                .filter(shared -> accounts.get(shared.account())
                        .filter(owner -> owner.standing() == Account.Standing.ACTIVE)
                        .isPresent())
                .flatMap(shared -> ofAccount(id, shared.account(), shared.audit(), Opened.Role.READER));
    }

    private Optional<Opened> ofAccount(String id, String account, String key, Opened.Role role) {
        return records.get(account, key)
                .flatMap(audit -> audits.state(key)
                        .map(state -> new Opened(
                                id,
                                key,
                                state,
                                role,
                                state.status().isFinal() ? settlement.upToDate(account, audit) : audit)));
    }
}
