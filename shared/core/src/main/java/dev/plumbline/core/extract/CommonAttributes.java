package dev.plumbline.core.extract;

import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The attributes that matter on any element, read in one pass. One instance serves a whole walk. */
final class CommonAttributes {
    String id = "";
    String classes = "";
    String role = "";
    String style = "";
    String title = "";
    String rel = "";
    String ariaLabel = "";
    String onclick = "";
    String routerLink = "";
    /** Microdata's itemtype or RDFa's typeof. */
    String itemType = "";

    @Nullable
    String href;

    boolean labelledBy;
    boolean ariaHidden;
    boolean noSnippet;
    /** Stays set once any element has shown a directive of Vue, AngularJS, Alpine or the like. */
    boolean sawClientTemplate;

    private boolean hidden;
    private boolean empty = true;

    void read(Element element) {
        if (!empty) clear();
        empty = element.attributesSize() == 0;
        if (empty) return;
        for (Attribute attribute : element.attributes()) take(attribute.getKey(), attribute.getValue());
    }

    private void take(String name, String value) {
        switch (name) {
            case "class" -> classes = value;
            case "href" -> href = value;
            case "id" -> id = value;
            case "title" -> title = value;
            case "rel" -> rel = value;
            case "role" -> role = value;
            case "style" -> style = Strings.lower(value).replace(" ", "");
            case "hidden" -> hidden = !value.equalsIgnoreCase("until-found");
            case "aria-label" -> ariaLabel = value;
            case "aria-labelledby" -> labelledBy = !value.isBlank();
            case "aria-hidden" -> ariaHidden = value.equalsIgnoreCase("true");
            case "data-nosnippet" -> noSnippet = true;
            case "onclick" -> onclick = value;
            case "routerlink", "ui-sref" -> routerLink = name + "=\"" + value + "\"";
            case "itemtype", "typeof" -> itemType = value;
            default ->
                sawClientTemplate |= name.startsWith("v-")
                        || name.startsWith("ng-")
                        || name.startsWith("data-ng-")
                        || name.equals("x-data");
        }
    }

    private void clear() {
        id = classes = role = style = title = rel = ariaLabel = onclick = routerLink = itemType = "";
        href = null;
        labelledBy = ariaHidden = noSnippet = hidden = false;
    }

    boolean isEmpty() {
        return empty;
    }

    /** React streams content in hidden elements with ids such as {@code S:0}; those and tab panels are for reading. */
    boolean hides() {
        return (hidden || style.contains("display:none") || style.contains("visibility:hidden"))
                && !id.startsWith("S:")
                && !role.equals("tabpanel");
    }

    boolean hasAriaName() {
        return labelledBy || !ariaLabel.isBlank();
    }
}
