package dev.plumbline.cli.output;

import java.util.function.Supplier;

/** Progress on standard error: one line that is rewritten in a terminal, and a line now and then in a log. */
public final class ProgressLine implements AutoCloseable {
    private static final boolean TERMINAL = Boolean.getBoolean("plumbline.stderr.terminal");
    private static final long INTERVAL_MILLIS = TERMINAL ? 200 : 5_000;

    private long due = System.currentTimeMillis() + INTERVAL_MILLIS;
    private boolean showing;

    /** The text is asked for only when it is time to show it. */
    public void update(Supplier<String> text) {
        if (System.currentTimeMillis() < due) return;
        due = System.currentTimeMillis() + INTERVAL_MILLIS;
        // With wrapping off, a narrow terminal clips the line, so that a carriage return still finds its start.
        System.err.print(TERMINAL ? "\r\u001b[?7l" + text.get() + "\u001b[K\u001b[?7h" : text.get() + "\n");
        showing = TERMINAL;
    }

    public void clear() {
        if (showing) System.err.print("\r\u001b[K");
        showing = false;
    }

    @Override
    public void close() {
        clear();
    }
}
