package dev.plumbline.cli;

/** What a command's exit status means. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int GATE_FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int COULD_NOT_RUN = 3;

    private ExitCode() {}
}
