package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * Answers the two questions about where things stand in the file, by parsing only a first part of it. They come up
 * rarely, so that this is cheaper than tracking positions on every page.
 */
final class SourceOrder {
    private static final Pattern END_OF_HEAD = Pattern.compile("</head[\\s>]|<body[\\s>]", Pattern.CASE_INSENSITIVE);
    private static final String METADATA =
            "link[rel=canonical], link[hreflang], meta[name], meta[property^=og:], title:not(svg title)";

    private SourceOrder() {}

    /** Whatever is in the body before the author ended the head was pushed there. */
    static Markup.@Nullable EarlyHeadEnd earlyHeadEnd(HtmlSource source) {
        Matcher end = END_OF_HEAD.matcher(source.asLatin1(source.length()));
        if (!end.find()) return null;
        Element body = source.parse(end.start()).body();
        Element displaced = body.selectFirst(METADATA);
        if (displaced == null) return null;
        Node culprit = body.childNode(0);
        return new Markup.EarlyHeadEnd(
                culprit instanceof TextNode text
                        ? "the text \"" + Strings.tidy(text.text(), 40) + "\""
                        : openingTag(culprit),
                openingTag(displaced));
    }

    private static String openingTag(Node node) {
        return Strings.tidy("<" + node.nodeName() + node.attributes().html(), 150) + ">";
    }

    static List<String> pastIndexLimit(HtmlSource source, Document whole) {
        if (source.length() <= Markup.INDEX_LIMIT_BYTES) return List.of();
        Map<String, Integer> read = countKeyTags(source.parse(Markup.INDEX_LIMIT_BYTES));
        List<String> lost = new ArrayList<>();
        countKeyTags(whole).forEach((name, all) -> {
            int count = all - read.getOrDefault(name, 0);
            if (count > 0) lost.add(name + " (" + count + ")");
        });
        return lost;
    }

    /** In one pass, since these documents are the largest there are. */
    private static Map<String, Integer> countKeyTags(Document document) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        document.traverse((node, _) -> {
            String name = node instanceof Element element ? keyTag(element) : null;
            if (name != null) counts.merge(name, 1, Integer::sum);
        });
        return counts;
    }

    private static @Nullable String keyTag(Element element) {
        return switch (element.normalName()) {
            case "title", "h1" -> element.normalName();
            case "a" -> element.hasAttr("href") ? "links" : null;
            case "meta" ->
                has(element, "name", "description")
                        ? "description"
                        : has(element, "name", "robots") ? "robots meta" : null;
            case "link" ->
                has(element, "rel", "canonical") ? "canonical" : element.hasAttr("hreflang") ? "hreflang" : null;
            case "script" -> has(element, "type", "application/ld+json") ? "JSON-LD" : null;
            default -> null;
        };
    }

    private static boolean has(Element element, String attribute, String value) {
        return element.attr(attribute).strip().equalsIgnoreCase(value);
    }
}
