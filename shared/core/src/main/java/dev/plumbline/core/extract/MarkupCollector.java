package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Collects ids, and measures the document's shape. */
final class MarkupCollector {
    private static final Set<String> MOUNT_IDS = Set.of(
            "root", "app", "__next", "__nuxt", "___gatsby", "svelte", "q-app", "react-root", "app-root", "main-app");
    private static final List<String> TEMPLATE_LIBRARIES = List.of("vue", "angular", "handlebars", "mustache");
    private static final int LONGEST_LOADING_MESSAGE = 40;
    private static final int MOST_MOUNT_CANDIDATES = 5;

    private final List<Element> mounts = new ArrayList<>();
    private int[] anchors = new int[64];
    private int anchorCount;
    private int elements;
    private int deepest;
    private int scripts;
    private boolean interactive;
    private boolean clientTemplates;

    void element(Element element, CommonAttributes attributes, int outerZone, int depth) {
        if (depth > 0 && !Zone.any(outerZone, Zone.FOREIGN | Zone.CODE)) {
            elements++;
            deepest = Math.max(deepest, depth);
        }
        clientTemplates |= attributes.sawClientTemplate;
        anchorName(attributes.id);
        boolean mount = element.nameIs("app-root") || (!attributes.id.isEmpty() && MOUNT_IDS.contains(attributes.id));
        if (mount && mounts.size() < MOST_MOUNT_CANDIDATES) mounts.add(element);
    }

    void anchorName(String name) {
        if (name.isEmpty()) return;
        if (anchorCount == anchors.length) anchors = Arrays.copyOf(anchors, anchorCount * 2);
        anchors[anchorCount++] = name.hashCode();
    }

    void script(Element script) {
        scripts++;
        String source = script.attr("src");
        for (String library : TEMPLATE_LIBRARIES) clientTemplates |= source.contains(library);
    }

    void control(int zone) {
        interactive |= Zone.isContent(zone) && !Zone.any(zone, Zone.HIDDEN | Zone.NOSCRIPT);
    }

    /** Whether a script is likely to fill in {{tokens}} before anyone sees them. */
    boolean hasClientTemplates() {
        return clientTemplates
                || (scripts > 0 && mounts.stream().anyMatch(mount -> mount.id().equals("app")));
    }

    Anchors anchors() {
        return new Anchors(Arrays.copyOf(anchors, anchorCount));
    }

    Markup markup(Document document, HtmlSource source, BaseUrl base, boolean metadataInBody) {
        Element body = document.body();
        return new Markup(
                source.declaresCharset(),
                !source.isXhtml() && QuirksMode.appliesTo(document),
                base.fault(),
                metadataInBody ? SourceOrder.earlyHeadEnd(source) : null,
                elements,
                deepest,
                scripts,
                body.firstElementChild() == null && !body.hasText(),
                emptyMount(),
                interactive,
                SourceOrder.pastIndexLimit(source, document));
    }

    private @Nullable String emptyMount() {
        for (Element mount : mounts) {
            if (mount.selectFirst("h1, h2, a[href], form") == null && isBlankOrLoading(mount)) {
                return "<" + mount.normalName()
                        + (mount.id().isEmpty() ? "" : " id=\"" + Strings.clip(mount.id(), 50) + "\"") + ">";
            }
        }
        return null;
    }

    private static boolean isBlankOrLoading(Element mount) {
        String text = mount.text();
        return text.length() <= LONGEST_LOADING_MESSAGE
                || text.equals(mount.select("noscript").text());
    }
}
