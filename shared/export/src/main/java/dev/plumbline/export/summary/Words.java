package dev.plumbline.export.summary;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Numbers, dates and names as people read them. */
public final class Words {
    private static final Map<String, String> IRREGULAR_CATEGORIES = Map.of(
            "ai-readiness", "AI readiness",
            "html", "HTML",
            "javascript", "JavaScript",
            "robots-txt", "robots.txt",
            "urls", "URLs");

    private Words() {}

    public static String number(int value) {
        return value < 1000 ? Integer.toString(value) : String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 page" or "1,200 addresses". */
    public static String count(int value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    public static String date(Instant at) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT)
                .format(at.atOffset(ZoneOffset.UTC));
    }

    public static String category(String id) {
        return IRREGULAR_CATEGORIES.getOrDefault(id, capitalised(id.replace('-', ' ')));
    }

    public static String capitalised(Object word) {
        String text = word.toString();
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Such as "a, b and 3 more". */
    public static <T> String some(List<T> all, int most, Function<T, String> name) {
        String listed = all.stream().limit(most).map(name).collect(Collectors.joining(", "));
        return all.size() > most ? listed + " and " + number(all.size() - most) + " more" : listed;
    }

    public static String clip(String text, int longest) {
        return text.length() <= longest ? text : text.substring(0, text.offsetByCodePoints(longest, -1)) + "…";
    }
}
