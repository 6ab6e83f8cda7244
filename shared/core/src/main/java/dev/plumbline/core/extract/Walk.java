package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeTraversor;

/**
 * The one pass over a document, without recursion. It hands each node to the collectors that want it. They resolve
 * addresses afterwards, since a {@code base} element applies to what comes before it too.
 */
final class Walk implements NodeFilter {
    final PageText text = new PageText();
    final List<Element> bases = new ArrayList<>();
    final MetaCollector meta = new MetaCollector();
    final RelationCollector relations = new RelationCollector();
    final LinkCollector links = new LinkCollector(text);
    final ImageCollector images = new ImageCollector();
    final LoadCollector loads = new LoadCollector();
    final FormCollector forms = new FormCollector();
    final HeadingCollector headings = new HeadingCollector(text);
    final StructuredDataCollector structuredData = new StructuredDataCollector();
    final MarkupCollector markup = new MarkupCollector();

    private final CommonAttributes attributes = new CommonAttributes();

    /** The zone that a node at each depth stands in. */
    private int[] zones = new int[64];

    private Walk() {}

    static Walk over(Document document) {
        Walk walk = new Walk();
        NodeTraversor.filter(walk, document);
        return walk;
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode textNode) {
            text.append(textNode.getWholeText(), zones[depth]);
            return FilterResult.SKIP_ENTIRELY;
        }
        if (!(node instanceof Element element)) return FilterResult.SKIP_ENTIRELY;
        String tag = element.normalName();
        attributes.read(element);
        int zone = Zone.inside(zones[depth], tag, attributes);
        if (depth + 1 == zones.length) zones = Arrays.copyOf(zones, zones.length * 2);
        zones[depth + 1] = zone;
        markup.element(element, attributes, zones[depth], depth);
        if (!attributes.isEmpty()) {
            links.anyElement(tag, attributes);
            structuredData.inlineType(attributes.itemType);
        }
        if (breaksText(element)) text.breakLine();
        return enter(element, tag, zone) ? FilterResult.CONTINUE : FilterResult.SKIP_ENTIRELY;
    }

    /** Returns whether the element's children are part of the page. */
    private boolean enter(Element element, String tag, int zone) {
        switch (tag) {
            case "a", "area" -> {
                markup.anchorName(element.attr("name"));
                links.open(element, attributes, zone);
            }
            case "h1", "h2", "h3", "h4", "h5", "h6" -> headings.open(element, attributes, zone);
            case "img" -> {
                images.add(element, attributes, zone);
                label(element.attr("alt").isBlank() ? attributes.title : element.attr("alt"));
            }
            case "html" -> meta.html(element);
            case "meta" -> meta.meta(element, zone);
            case "base" -> {
                if (attributes.href != null) bases.add(element);
            }
            case "link" -> link(element, zone);
            case "title" -> {
                if (Zone.any(zone, Zone.FOREIGN)) label(element.text());
                else meta.title(element, zone);
                return false;
            }
            case "script" -> {
                script(element, zone);
                return false;
            }
            case "iframe", "frame", "embed", "object", "video", "audio", "canvas" -> {
                markup.control(zone);
                loads.embedded(element);
                return tag.equals("object") || tag.equals("video") || tag.equals("audio");
            }
            case "source", "track" -> loads.embedded(element);
            case "form", "input", "button", "select", "textarea" -> {
                forms.add(element);
                if (isField(element)) markup.control(zone);
            }
            case "style", "template", "noframes", "noembed", "desc", "annotation", "datalist" -> {
                return false;
            }
            default -> {}
        }
        return true;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            links.close(element);
            headings.close(element);
            if (breaksText(element)) text.breakLine();
        }
        return FilterResult.CONTINUE;
    }

    private void link(Element element, int zone) {
        if (attributes.href == null) return;
        List<String> rels = Strings.tokens(attributes.rel);
        relations.link(element, rels, zone);
        loads.link(element, rels);
        if (rels.contains("alternate") && element.attr("media").contains("max-width")) meta.mobileAlternate();
    }

    private void script(Element element, int zone) {
        String type = Strings.lower(element.attr("type")).strip();
        if (type.startsWith("application/ld+json")) {
            structuredData.jsonLd(element.data());
        } else if (type.isEmpty()
                || type.equals("module")
                || type.contains("javascript")
                || type.contains("ecmascript")) {
            markup.script(element);
            loads.script(element, type.equals("module"), zone);
        }
    }

    /** Words that stand for a picture, and so name the link or heading around it. */
    private void label(String words) {
        links.label(words);
        headings.label(words);
    }

    private static boolean isField(Element element) {
        if (element.nameIs("select") || element.nameIs("textarea")) return true;
        String type = element.attr("type");
        return element.nameIs("input") && !type.equalsIgnoreCase("hidden") && !type.equalsIgnoreCase("search");
    }

    private static boolean breaksText(Element element) {
        return element.tag().isBlock() || element.nameIs("br") || element.nameIs("option");
    }
}
