package dev.plumbline.cli;

/** The input was sound, but the work could not be done. The message is one plain sentence. */
public final class CouldNotRun extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CouldNotRun(String sentence) {
        super(sentence);
    }
}
