package dev.plumbline.service.pages;

import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the templates write numbers, times and addresses. */
public final class Words {
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern(
                    "d MMM yyyy, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    private Words() {}

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String signed(long value) {
        return (value < 0 ? "−" : "+") + number(Math.abs(value));
    }

    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    public static String moment(Instant instant) {
        return MOMENT.format(instant);
    }

    public static String capital(Object word) {
        String text = word.toString();
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Without the scheme, or the slash of a home page. */
    public static String address(Url url) {
        return url.authority() + (url.pathAndQuery().equals("/") ? "" : url.pathAndQuery());
    }

    /** The class that colours a score. */
    public static String tone(@Nullable Integer score) {
        return score == null ? "neutral" : score >= 90 ? "good" : score >= 50 ? "warning" : "error";
    }
}
