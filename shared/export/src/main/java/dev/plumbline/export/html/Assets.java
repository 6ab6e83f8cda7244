package dev.plumbline.export.html;

import dev.plumbline.core.base.Resources;

/** The styles and script that the report's HTML needs. The single file inlines them; the website serves them. */
public final class Assets {
    private Assets() {}

    /** Design tokens, elements and the components that the website shares. */
    public static String baseCss() {
        return Resources.text(Assets.class, "base.css");
    }

    public static String reportCss() {
        return Resources.text(Assets.class, "report.css");
    }

    public static String reportJs() {
        return Resources.text(Assets.class, "report.js");
    }
}
