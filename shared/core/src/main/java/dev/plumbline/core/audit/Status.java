package dev.plumbline.core.audit;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where an audit stands, as users see it. */
public enum Status {
    QUEUED,
    RUNNING,
    DONE,
    FAILED,
    CANCELLED;

    public boolean isFinal() {
        return this != QUEUED && this != RUNNING;
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
