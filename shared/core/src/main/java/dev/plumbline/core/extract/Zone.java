package dev.plumbline.core.extract;

import java.util.Set;

/** The surroundings that a node inherits from its ancestors, as bits of an int so that the walk allocates nothing. */
final class Zone {
    static final int HEAD = 1;
    static final int HIDDEN = 1 << 1;
    /** Navigation, the site's header and footer, sidebars and dialogs. */
    static final int CHROME = 1 << 2;

    static final int MAIN = 1 << 3;
    static final int CODE = 1 << 4;
    static final int NO_SNIPPET = 1 << 5;
    static final int NOSCRIPT = 1 << 6;
    /** Inside SVG or MathML. */
    static final int FOREIGN = 1 << 7;

    static final int DIALOG = 1 << 8;
    static final int ARIA_HIDDEN = 1 << 9;
    /** Inside an article or a section, where a header or a footer is part of the content. */
    static final int SECTION = 1 << 10;

    /** What pages without landmarks call their furniture. */
    private static final Set<String> CHROME_NAMES = Set.of(
            "nav",
            "navbar",
            "navigation",
            "menu",
            "sidebar",
            "header",
            "footer",
            "site-header",
            "site-footer",
            "masthead",
            "breadcrumb",
            "breadcrumbs",
            "cookie-banner");

    private Zone() {}

    static boolean any(int zone, int bits) {
        return (zone & bits) != 0;
    }

    static boolean isContent(int zone) {
        return !any(zone, HEAD | CHROME);
    }

    static Source source(int zone) {
        return any(zone, HEAD) ? Source.HEAD : Source.BODY;
    }

    static int inside(int outer, String tag, CommonAttributes attributes) {
        int zone = outer | ofTag(outer, tag, attributes);
        if (attributes.isEmpty()) return zone;
        if (!attributes.role.isEmpty()) zone |= ofRole(Strings.lower(attributes.role));
        // A hidden body is revealed by a script, and a hidden tab by a click.
        if (attributes.hides() && !tag.equals("body") && !tag.equals("html")) zone |= HIDDEN;
        if (attributes.ariaHidden) zone |= ARIA_HIDDEN;
        if (attributes.noSnippet && (tag.equals("span") || tag.equals("div") || tag.equals("section"))) {
            zone |= NO_SNIPPET;
        }
        // A page's main element is content even under a wrapper with a misleading name.
        return any(zone, MAIN) && !any(outer, MAIN) ? zone & ~CHROME : zone;
    }

    private static int ofTag(int outer, String tag, CommonAttributes attributes) {
        return switch (tag) {
            case "head" -> HEAD;
            case "main" -> MAIN;
            case "article", "section" -> SECTION;
            case "nav" -> CHROME;
            case "header", "footer", "aside" -> any(outer, MAIN | SECTION) ? 0 : CHROME;
            case "dialog" -> CHROME | DIALOG;
            case "pre", "code", "kbd", "samp", "tt", "var", "textarea", "xmp" -> CODE;
            case "noscript" -> NOSCRIPT;
            case "svg", "math" -> FOREIGN;
            case "div", "ul" -> !any(outer, MAIN | SECTION | CHROME) && isNamedAsChrome(attributes) ? CHROME : 0;
            default -> 0;
        };
    }

    private static int ofRole(String role) {
        return switch (role) {
            case "main" -> MAIN;
            case "navigation", "banner", "contentinfo", "complementary", "search" -> CHROME;
            case "dialog", "alertdialog" -> CHROME | DIALOG;
            default -> 0;
        };
    }

    private static boolean isNamedAsChrome(CommonAttributes attributes) {
        if (CHROME_NAMES.contains(attributes.id)) return true;
        for (String name : Strings.tokens(attributes.classes)) {
            if (CHROME_NAMES.contains(name)) return true;
        }
        return false;
    }
}
