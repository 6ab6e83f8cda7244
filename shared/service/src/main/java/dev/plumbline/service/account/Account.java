package dev.plumbline.service.account;

import java.time.Instant;

/** A customer. */
public record Account(String id, String email, Instant createdAt, Standing standing) {
    public enum Standing {
        ACTIVE,
        SUSPENDED,
        /** Its data is being erased. */
        DELETED
    }

    /** Everything that an account owns lies in this one partition, so no query can stray into another's. */
    public static String partition(String id) {
        return "account#" + id;
    }

    Account with(Standing other) {
        return new Account(id, email, createdAt, other);
    }
}
