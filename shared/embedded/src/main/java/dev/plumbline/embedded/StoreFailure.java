package dev.plumbline.embedded;

import java.nio.file.Path;

/** The data folder cannot be read or written. The message is one plain sentence. */
public final class StoreFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StoreFailure(Path where, Exception cause) {
        super("The data in " + where + " could not be read or written (" + cause.getMessage() + ").", cause);
    }
}
