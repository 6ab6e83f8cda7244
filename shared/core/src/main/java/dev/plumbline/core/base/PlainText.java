package dev.plumbline.core.base;

import java.util.regex.Pattern;

/** Keeps text from sites and users from acting as anything but text in a terminal or a log. */
public final class PlainText {
    private static final Pattern ACTIVE = Pattern.compile("[\\p{Cc}\\u2028-\\u202e\\u2066-\\u2069]");

    private PlainText() {}

    /** Replaces control characters, line breaks and direction overrides with spaces. */
    public static String oneLine(String text) {
        return ACTIVE.matcher(text).replaceAll(" ");
    }
}
