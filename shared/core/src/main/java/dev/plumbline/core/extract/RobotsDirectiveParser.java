package dev.plumbline.core.extract;

import java.util.List;
import java.util.Set;

/** Splits the content of a robots meta element, or an X-Robots-Tag header, into directives. */
final class RobotsDirectiveParser {
    private static final int MOST_DIRECTIVES = 100;
    private static final String DATED = "unavailable_after";
    private static final Set<String> VALUED = Set.of("max-snippet", "max-image-preview", "max-video-preview", DATED);

    private RobotsDirectiveParser() {}

    static void parse(String content, String addressee, Source source, List<RobotsDirective> into) {
        String agent = addressee;
        String[] parts = Strings.clip(content, 4000).split("[,;]", -1);
        for (int i = 0; i < parts.length && into.size() < MOST_DIRECTIVES; i++) {
            String part = parts[i].strip();
            if (source == Source.HEADER && startsWithAgent(part)) {
                agent = beforeColon(part);
                part = afterColon(part);
            }
            String name = beforeColon(part);
            if (name.equals(DATED) && part.contains(":")) {
                StringBuilder date = new StringBuilder(afterColon(part));
                while (i + 1 < parts.length && continuesDate(parts[i + 1]))
                    date.append(',').append(parts[++i]);
                into.add(new RobotsDirective(agent, name, date.toString().strip(), source));
            } else {
                addWords(part, agent, source, into);
            }
        }
    }

    /** Search engines also take directives that only a space divides. */
    private static void addWords(String part, String agent, Source source, List<RobotsDirective> into) {
        String tight = Strings.lower(Strings.collapse(part)).replace(" :", ":").replace(": ", ":");
        // "no index" is one mistake, and must not be read as "index".
        for (String word : tight.startsWith("no ") ? List.of(tight) : Strings.tokens(tight)) {
            into.add(new RobotsDirective(
                    agent, beforeColon(word), word.contains(":") ? afterColon(word) : null, source));
        }
    }

    private static boolean startsWithAgent(String part) {
        if (!part.contains(":")) return false;
        String name = beforeColon(part);
        return !VALUED.contains(name) && !name.startsWith("max") && !name.contains(" ");
    }

    private static boolean continuesDate(String part) {
        String text = part.strip();
        return !text.isEmpty() && Character.isDigit(text.charAt(0));
    }

    private static String beforeColon(String part) {
        int colon = part.indexOf(':');
        return Strings.lower(colon < 0 ? part : part.substring(0, colon)).strip();
    }

    private static String afterColon(String part) {
        return part.substring(part.indexOf(':') + 1).strip();
    }
}
