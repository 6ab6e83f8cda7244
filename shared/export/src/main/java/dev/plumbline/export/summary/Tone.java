package dev.plumbline.export.summary;

import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Severity;
import java.util.Locale;

/** How good or bad something is. Each format gives a tone its own colour. */
public enum Tone {
    NEUTRAL,
    GOOD,
    NOTICE,
    WARNING,
    ERROR;

    public static Tone of(Severity severity) {
        return switch (severity) {
            case ERROR -> ERROR;
            case WARNING -> WARNING;
            case NOTICE -> NOTICE;
        };
    }

    public static Tone ofScore(int score) {
        return score >= 90 ? GOOD : score >= 60 ? WARNING : ERROR;
    }

    public static Tone of(PageRow.Outcome outcome) {
        return switch (outcome) {
            case HTML -> GOOD;
            case REDIRECT -> NOTICE;
            case OTHER -> NEUTRAL;
            case BLOCKED -> WARNING;
            case ERROR, FAILED -> ERROR;
        };
    }

    /** Its class in the stylesheet. */
    public String css() {
        return name().toLowerCase(Locale.ROOT);
    }
}
