package dev.plumbline.core.site;

import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * A page as it streams by, with all its facts. Keep its {@code address}, never the page or its facts.
 *
 * @param site whose settings, home and robots.txt are known already, but not yet its other addresses
 */
public record Page(Address address, Response response, PageFacts facts, Site site) {
    public Url url() {
        return address.url();
    }

    public boolean isIndexable() {
        return address.isIndexable();
    }

    public boolean isHome() {
        return url().equals(site.home());
    }

    /** The valid canonical, which may be the page itself. */
    public @Nullable Url canonical() {
        return address.summary().canonical();
    }
}
