package dev.plumbline.core.site;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.stage.Rendering;
import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * A page as it streams by, with all its facts. Keep its {@code address}, never the page or its facts.
 *
 * @param site whose settings, home and robots.txt are known already, but not yet its other addresses
 */
public record Page(
        Address address,
        Response response,
        PageFacts facts,
        @Nullable Rendering rendering,
        Site site) {
    public Url url() {
        return address.url();
    }

    public boolean isIndexable() {
        return address.isIndexable();
    }

    /** For a check that needs {@link dev.plumbline.core.checks.Needs#RENDERING}. */
    public Rendering rendered() {
        return requireNonNull(rendering);
    }

    public boolean isHome() {
        return url().equals(site.home());
    }

    /** The valid canonical, which may be the page itself. */
    public @Nullable Url canonical() {
        return address.summary().canonical();
    }
}
