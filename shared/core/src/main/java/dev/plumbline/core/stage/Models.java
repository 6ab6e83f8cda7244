package dev.plumbline.core.stage;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.BadInput;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The language models that a deployment or an installation has configured. */
public interface Models {
    int MOST = 5;

    sealed interface Reply {}

    /** Untrusted text, and the addresses that came with it as its sources. */
    record Answered(String text, List<String> sources) implements Reply {}

    /** With {@code retryAfter}, asking again may help. */
    record Unanswered(String reason, @Nullable Duration retryAfter) implements Reply {}

    Reply ask(String model, String question);

    /** The names in a setting, separated by commas. */
    static List<String> named(@Nullable String setting) {
        List<String> names = Stream.of(requireNonNullElse(setting, "").split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (names.size() > MOST) throw new BadInput("PLUMBLINE_AI_MODELS may name at most " + MOST + " models.");
        return names;
    }
}
