package dev.plumbline.core.report;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** From least to most serious. */
public enum Severity {
    NOTICE,
    WARNING,
    ERROR;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
