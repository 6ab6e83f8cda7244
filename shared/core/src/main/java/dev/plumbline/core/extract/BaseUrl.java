package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What a page's relative addresses resolve against, and what is wrong with the elements that set it. */
record BaseUrl(Url url, @Nullable String fault) {
    static BaseUrl of(Url page, List<Element> bases) {
        if (bases.isEmpty()) return new BaseUrl(page, null);
        String first = bases.getFirst().attr("href");
        Optional<Url> resolved = page.resolve(first);
        if (resolved.isEmpty()) return new BaseUrl(page, quote(first) + " is not an http or https address");
        for (Element base : bases) {
            String href = base.attr("href");
            if (!page.resolve(href).equals(resolved)) {
                return new BaseUrl(resolved.get(), quote(first) + " wins over a later " + quote(href));
            }
        }
        return new BaseUrl(resolved.get(), null);
    }

    private static String quote(String href) {
        return "<base href=\"" + Strings.tidy(href, 200) + "\">";
    }

    /** The address that an attribute names, without its fragment; null if it is blank or no http address. */
    static @Nullable Url resolve(Url base, String reference) {
        return reference.isBlank()
                ? null
                : base.resolve(reference).map(Url::withoutFragment).orElse(null);
    }
}
