package dev.plumbline.core.access;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a robots.txt asks of one bot.
 *
 * @param verdict for {@code /}, as are {@code rule} and {@code line}, which are null when no rule matched
 * @param groupAgents the names that the groups it obeys are addressed to
 * @param groupLines the user-agent lines that address it
 * @param exceptions when {@code /} is closed, the rules that leave something else open
 */
public record BotAccess(
        String token,
        String vendor,
        Bot.Kind kind,
        String purpose,
        String docs,
        boolean userTriggered,
        @Nullable String note,
        Standing status,
        Mention mention,
        Outcome verdict,
        @Nullable Rule rule,
        @Nullable Integer line,
        List<String> groupAgents,
        List<Integer> groupLines,
        List<PathVerdict> paths,
        List<Rule> exceptions) {

    public enum Standing {
        /** A group names the bot, and {@code /} is open. */
        ALLOWED,
        BLOCKED,
        NOT_MENTIONED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public enum Outcome {
        ALLOWED,
        BLOCKED;

        public static Outcome of(Verdict verdict) {
            return verdict.allowed() ? ALLOWED : BLOCKED;
        }

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record PathVerdict(
            String path, Outcome verdict, @Nullable Rule rule) {}
}
