package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** Collects anchors. They are tallied by what their href says before any fragment, so each is resolved only once. */
final class LinkCollector {
    private static final int LONGEST_TEXT = 100;
    private static final int MOST_BAD_LINKS = 100;

    private final PageText text;
    private final Map<String, LinkTally> byHref = new LinkedHashMap<>();
    private final Set<BadLink> bad = new LinkedHashSet<>();
    private final Deque<OpenAnchor> open = new ArrayDeque<>();

    private static final class OpenAnchor {
        final Element element;
        final LinkTally tally;
        final int textStart;
        final String ariaLabel;

        /** What names it if it has no text: a picture inside it, or its title. */
        String label;

        boolean needsName;

        OpenAnchor(Element element, LinkTally tally, int textStart, CommonAttributes attributes) {
            this.element = element;
            this.tally = tally;
            this.textStart = textStart;
            ariaLabel = attributes.ariaLabel;
            label = element.nameIs("area") && element.hasAttr("alt") ? element.attr("alt") : attributes.title;
        }
    }

    LinkCollector(PageText text) {
        this.text = text;
    }

    /** Any element may name the link around it, or navigate without being a link. */
    void anyElement(String tag, CommonAttributes attributes) {
        if (!open.isEmpty()) {
            label(attributes.ariaLabel);
            if (attributes.labelledBy || !attributes.title.isBlank()) open.getFirst().needsName = false;
        }
        String scripted = ScriptedNavigation.of(tag, attributes);
        if (scripted != null) bad.add(new BadLink(BadLink.Fault.SCRIPTED, Strings.tidy(scripted, 200), null));
    }

    void open(Element anchor, CommonAttributes attributes, int zone) {
        if (attributes.href == null) return;
        String href = attributes.href.trim();
        int hash = href.indexOf('#');
        LinkTally tally = byHref.computeIfAbsent(hash < 0 ? href : href.substring(0, hash), _ -> new LinkTally());
        tally.addAnchor(attributes.rel, Zone.isContent(zone));
        if (hash >= 0 && hash + 1 < href.length()) tally.addFragment(href.substring(hash + 1));
        OpenAnchor opened = new OpenAnchor(anchor, tally, text.length(), attributes);
        opened.needsName = !attributes.labelledBy && !Zone.any(zone, Zone.HIDDEN | Zone.ARIA_HIDDEN);
        open.push(opened);
    }

    void label(String words) {
        if (!open.isEmpty() && !words.isBlank()) open.getFirst().label = words;
    }

    void close(Element element) {
        if (open.isEmpty() || !open.getFirst().element.equals(element)) return;
        OpenAnchor anchor = open.pop();
        String name = anchor.ariaLabel.isBlank()
                ? text.since(anchor.textStart, LONGEST_TEXT)
                : Strings.tidy(anchor.ariaLabel, LONGEST_TEXT);
        if (name.isEmpty()) name = Strings.tidy(anchor.label, LONGEST_TEXT);
        if (!name.isEmpty()) anchor.tally.addText(name);
        else if (anchor.needsName) anchor.tally.addUnnamed();
    }

    List<Link> links(Url base) {
        Map<Url, LinkTally> byTarget = LinkedHashMap.newLinkedHashMap(byHref.size());
        for (Map.Entry<String, LinkTally> entry : byHref.entrySet()) {
            String href = entry.getKey();
            if (Hrefs.isTemplate(href)) continue;
            Url target = base.resolve(href).orElse(null);
            BadLink fault = Hrefs.fault(href, target);
            if (fault != null) bad.add(fault);
            if (target != null && (fault == null || fault.target() != null)) {
                byTarget.merge(target, entry.getValue(), LinkTally::plus);
            }
        }
        List<Link> links = new ArrayList<>(byTarget.size());
        byTarget.forEach((target, tally) -> links.add(tally.link(target)));
        return links;
    }

    /** A clickable row or card is no fault when a real link leads to the same place. */
    List<BadLink> badLinks(Url base, List<Link> links) {
        if (bad.isEmpty()) return List.of();
        Set<Url> linked = links.stream().map(Link::target).collect(Collectors.toSet());
        return bad.stream()
                .filter(link -> link.fault() != BadLink.Fault.SCRIPTED
                        || !linked.contains(BaseUrl.resolve(base, ScriptedNavigation.destination(link.written()))))
                .limit(MOST_BAD_LINKS)
                .toList();
    }
}
