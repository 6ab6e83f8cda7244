package dev.plumbline.core.access;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A crawler that we report on.
 *
 * @param crawls false for a token that only controls what is done with another crawler's pages
 * @param fallsBackTo whose group it obeys, before {@code *}, when none names it
 */
public record Bot(
        String token,
        String vendor,
        Kind kind,
        boolean crawls,
        String purpose,
        String docs,
        @Nullable String fallsBackTo,
        @Nullable String note) {
    public enum Kind {
        SEARCH_ENGINE,
        AI_SEARCH,
        USER_FETCH,
        TRAINING;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
