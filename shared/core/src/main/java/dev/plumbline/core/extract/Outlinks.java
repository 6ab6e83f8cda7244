package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The distinct addresses that a page leads the crawl to, in document order and without fragments.
 *
 * @param pages targets of links, frames and a meta refresh, then canonical, hreflang and pagination targets
 * @param code scripts and stylesheets
 */
public record Outlinks(List<Url> pages, List<Url> images, List<Url> socialImages, List<Url> code) {
    static Outlinks of(PageFacts facts) {
        Set<Url> pages = LinkedHashSet.newLinkedHashSet(facts.links().size() + 4);
        Set<Url> images = new LinkedHashSet<>();
        Set<Url> code = new LinkedHashSet<>();
        for (Link link : facts.links()) pages.add(link.target());
        for (Load load : facts.loads()) {
            if (load.kind() == Load.Kind.FRAME) pages.add(load.url());
            else if (load.isCode()) code.add(load.url());
        }
        Refresh refresh = facts.refresh();
        if (refresh != null) pages.add(refresh.target());
        for (Relation relation : facts.relations()) {
            if (relation.target() != null) pages.add(relation.target());
        }
        for (Image image : facts.images()) images.addAll(image.sources());
        Url socialImage = facts.social().imageUrl();
        return new Outlinks(
                List.copyOf(pages),
                List.copyOf(images),
                socialImage == null ? List.of() : List.of(socialImage),
                List.copyOf(code));
    }
}
