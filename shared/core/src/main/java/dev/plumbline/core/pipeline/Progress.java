package dev.plumbline.core.pipeline;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plumbline.core.audit.Status;
import java.util.Locale;

/**
 * How far an audit has come.
 *
 * @param pages read so far; it may count an address of the current wave that turns out not to be a page
 * @param waiting roughly how many more addresses are known
 */
public record Progress(Status status, Phase phase, int pages, int pageBudget, int waiting, int linksChecked) {
    public enum Phase {
        ROBOTS,
        PAGES,
        LINKS,
        REPORT;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
