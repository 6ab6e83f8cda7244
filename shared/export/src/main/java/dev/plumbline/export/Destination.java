package dev.plumbline.export;

/**
 * Where the output goes.
 *
 * @param isFile a file or a download, rather than a terminal or a pipe
 * @param width the columns that text is wrapped to
 */
public record Destination(boolean isFile, int width, boolean colour) {
    public static final Destination FILE = new Destination(true, 100, false);
    public static final Destination PIPE = new Destination(false, 100, false);
}
