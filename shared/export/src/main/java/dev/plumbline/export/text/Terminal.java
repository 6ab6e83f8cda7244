package dev.plumbline.export.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.report.Severity;
import dev.plumbline.export.Destination;
import dev.plumbline.export.summary.Tone;
import java.io.IOException;
import java.io.OutputStream;

/** Collects wrapped and coloured lines. Text passes through {@link PlainText}, so the only escape codes are ours. */
public final class Terminal {
    public enum Style {
        PLAIN(""),
        BOLD("1"),
        DIM("2"),
        RED("1;31"),
        GREEN("1;32"),
        YELLOW("1;33"),
        BLUE("1;34");

        private final String code;

        Style(String code) {
            this.code = code;
        }

        public static Style of(Severity severity) {
            return of(Tone.of(severity));
        }

        public static Style of(Tone tone) {
            return switch (tone) {
                case NEUTRAL -> PLAIN;
                case GOOD -> GREEN;
                case ERROR -> RED;
                case WARNING -> YELLOW;
                case NOTICE -> BLUE;
            };
        }
    }

    private final StringBuilder text = new StringBuilder();
    private final Destination destination;

    public Terminal(Destination destination) {
        this.destination = destination;
    }

    public void heading(String title) {
        if (!text.isEmpty()) {
            blank();
        }
        line(0, Style.BOLD, title);
    }

    public void blank() {
        text.append('\n');
    }

    public void line(int indent, Style style, String words) {
        text.repeat(' ', indent);
        wrap(indent, style, words);
    }

    /** A label in a column of its own, and words that wrap beside it. */
    public void labelled(Style labelStyle, String label, int labelWidth, Style style, String words) {
        text.append("  ").append(painted(labelStyle, PlainText.oneLine(label)));
        int padding = Math.max(1, labelWidth - label.length());
        text.repeat(' ', padding);
        wrap(2 + label.length() + padding, style, words);
    }

    /** Breaks only at spaces, so that an address can still be clicked or copied. */
    private void wrap(int indent, Style style, String words) {
        String rest = PlainText.oneLine(words).strip();
        int room = Math.max(16, destination.width() - indent);
        int start = 0;
        while (rest.length() - start > room) {
            int end = rest.lastIndexOf(' ', start + room);
            if (end <= start) {
                end = rest.indexOf(' ', start + room);
            }
            if (end < 0) {
                break;
            }
            text.append(painted(style, rest.substring(start, end))).append('\n').repeat(' ', indent);
            start = end + 1;
        }
        text.append(painted(style, rest.substring(start))).append('\n');
    }

    private String painted(Style style, String plain) {
        return destination.colour() && style != Style.PLAIN
                ? "\u001b[" + style.code + "m" + plain + "\u001b[0m"
                : plain;
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(text.toString().getBytes(UTF_8));
        out.flush();
    }
}
