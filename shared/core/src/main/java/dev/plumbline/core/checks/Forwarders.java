package dev.plumbline.core.checks;

import dev.plumbline.core.extract.Refresh;
import dev.plumbline.core.site.Page;

/** A page that forwards at once is a redirect in all but status, and nobody reads its title or its text. */
public final class Forwarders {
    private Forwarders() {}

    public static boolean is(Page page) {
        Refresh refresh = page.facts().refresh();
        return refresh != null && refresh.seconds() == 0;
    }
}
