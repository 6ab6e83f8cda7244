package dev.plumbline.service.http;

import dev.plumbline.core.base.Spelling;
import java.util.List;
import java.util.Locale;

/** Reads a word that must be one of a few. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E>> E parse(Class<E> type, String what, String word) {
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        what, word, all.stream().map(Choices::word).toList()));
    }

    public static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }
}
