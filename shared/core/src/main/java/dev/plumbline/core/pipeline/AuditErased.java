package dev.plumbline.core.pipeline;

/** A record that must exist is gone, because its audit was erased while it was being read. */
public final class AuditErased extends RuntimeException {
    private static final long serialVersionUID = 1L;

    AuditErased() {
        super("The audit has been erased.");
    }
}
