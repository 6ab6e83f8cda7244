package dev.plumbline.core.audit;

import org.jspecify.annotations.Nullable;

/**
 * Why the start URL's host may be crawled under a looser policy.
 *
 * @param folder the folder being served, for {@link Basis#FOLDER}
 * @param sealedHeaders extra request headers, encrypted by the deployment; empty for the command line, which stores
 *     only the fact that there were some; null when there are none
 */
public record Trust(
        Basis basis, @Nullable String folder, @Nullable String sealedHeaders) {
    public static final Trust NONE = new Trust(Basis.NONE, null, null);
    public static final Trust LOCAL = new Trust(Basis.LOCAL, null, null);

    public enum Basis {
        NONE,
        LOCAL,
        FOLDER,
        VERIFIED
    }

    public boolean onThisMachine() {
        return basis == Basis.LOCAL || basis == Basis.FOLDER;
    }
}
