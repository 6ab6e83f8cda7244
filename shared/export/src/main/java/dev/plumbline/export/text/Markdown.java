package dev.plumbline.export.text;

import dev.plumbline.core.base.PlainText;
import java.util.regex.Pattern;

/** Keeps text from acting as Markdown. */
public final class Markdown {
    private static final Pattern ACTIVE = Pattern.compile("[\\\\`*_\\[\\]<>|&~#!@$]|:(?=//)|(?<=www)\\.");

    private Markdown() {}

    /** For use within a line or a table cell. Addresses and mentions are escaped too, or GitHub would link them. */
    public static String text(String plain) {
        return ACTIVE.matcher(PlainText.oneLine(plain)).replaceAll("\\\\$0");
    }
}
