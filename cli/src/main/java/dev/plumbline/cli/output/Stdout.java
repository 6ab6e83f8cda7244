package dev.plumbline.cli.output;

import dev.plumbline.export.Destination;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Model.UsageMessageSpec;

/** What standard output is connected to. */
public final class Stdout {
    private static final int WIDEST = 110;
    private static final int FILE_TYPE = 0xf000;
    private static final int FIFO = 0x1000;

    private Stdout() {}

    @SuppressWarnings("SystemConsoleNull") // Java 25 gives null again when there is no terminal.
    public static boolean isTerminal() {
        Console console = System.console();
        return console != null && console.isTerminal();
    }

    public static boolean isPipe() {
        try {
            return ((int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE) == FIFO;
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }

    /** Follows no-color.org, and FORCE_COLOR for CI logs that show colour. */
    public static Destination destination() {
        boolean terminal = isTerminal();
        boolean colour =
                !isSet("NO_COLOR") && (isSet("FORCE_COLOR") || (terminal && !"dumb".equals(System.getenv("TERM"))));
        return new Destination(false, Math.min(WIDEST, columns(terminal)), colour);
    }

    private static boolean isSet(String variable) {
        String value = System.getenv(variable);
        return value != null && !value.isEmpty() && !value.equals("0");
    }

    private static int columns(boolean terminal) {
        String stated = System.getenv("COLUMNS");
        if (stated != null && stated.matches("[1-9][0-9]{1,3}")) {
            return Integer.parseInt(stated);
        }
        return terminal ? new UsageMessageSpec().autoWidth(true).width() : Destination.PIPE.width();
    }
}
