package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.List;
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

    private record KeyTag(String name, String selector) {}

    private static final List<KeyTag> KEY_TAGS = List.of(
            new KeyTag("title", "title"),
            new KeyTag("description", "meta[name=description]"),
            new KeyTag("robots meta", "meta[name=robots]"),
            new KeyTag("canonical", "link[rel=canonical]"),
            new KeyTag("hreflang", "link[hreflang]"),
            new KeyTag("JSON-LD", "script[type=application/ld+json]"),
            new KeyTag("h1", "h1"),
            new KeyTag("links", "a[href]"));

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
        Document read = source.parse(Markup.INDEX_LIMIT_BYTES);
        List<String> lost = new ArrayList<>();
        for (KeyTag tag : KEY_TAGS) {
            int count = whole.select(tag.selector()).size()
                    - read.select(tag.selector()).size();
            if (count > 0) lost.add(tag.name() + " (" + count + ")");
        }
        return lost;
    }
}
