package dev.plumbline.service.audit;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.service.http.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An audit that a caller has been let at.
 *
 * @param id as the caller gave it; answers use this, and never the key
 * @param record null for a guest's audit
 */
public record Opened(
        String id,
        String key,
        AuditState state,
        Role role,
        @Nullable AuditRecord record) {
    public enum Role {
        GUEST,
        OWNER,
        /** Holds a share link, and may only read. */
        READER
    }

    public Opened requireControl() {
        if (role == Role.READER)
            throw Problem.Kind.FORBIDDEN.because("A share link is for reading; ask the audit's owner to change it.");
        return this;
    }

    /** The account that owns it, which is the caller. */
    public String requireOwner() {
        if (requireControl().role != Role.OWNER)
            throw Problem.Kind.CONFLICT.because("A free audit is shared by passing on its address.");
        return requireNonNull(state.account());
    }

    /** The audit that it is compared with. A share link opens one audit, and so not that one. */
    public @Nullable String previous() {
        return role == Role.OWNER && record != null ? record.previous() : null;
    }

    public @Nullable Instant expiresAt() {
        return role == Role.GUEST ? state.createdAt().plus(Limits.GUEST_RETENTION) : null;
    }
}
