package dev.plumbline.core.extract;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises an element that leads to another page by script alone. */
final class ScriptedNavigation {
    private static final int LONGEST_SCRIPT = 300;
    private static final Pattern NAVIGATES =
            Pattern.compile("(?i)\\blocation(?:\\.href)?\\s*+=(?!=)|\\blocation\\.(?:assign|replace)\\("
                    + "|\\b(?:router\\.push|goto(?:page|url)?|navigate(?:to|byurl)?|(?:load|open)page|redirect(?:to)?)\\(\\s*+['\"](?!#)"
                    + "|\\(\\s*+['\"]/[\\w/-]*+(?:\\.html?|\\.php)?['\"]\\s*+\\)");

    /** Sharing, requests in the background and jumps within the page. */
    private static final Pattern STAYS =
            Pattern.compile("(?i)['\"](?:mailto:|tel:|#)|fetch\\(|ajax|\\$\\.|modal|popup");

    private static final Pattern QUOTED = Pattern.compile("['\"]([^'\"=(]++)['\"]");

    private ScriptedNavigation() {}

    /** The attribute that does it; null for a real link, a button or a toggle. */
    static @Nullable String of(String tag, CommonAttributes attributes) {
        String href = attributes.href == null ? "" : attributes.href.trim();
        boolean scriptHref = Strings.startsWithIgnoreCase(href, "javascript:");
        if (!scriptHref && attributes.onclick.isEmpty() && attributes.routerLink.isEmpty()) return null;
        if (!scriptHref && !href.isEmpty() && !href.equals("#")) return null;
        if (tag.equals("button") || tag.equals("input") || attributes.role.equals("button")) return null;
        if (scriptHref && navigates(href)) return href;
        if (navigates(attributes.onclick)) return "onclick=\"" + attributes.onclick + "\"";
        return attributes.routerLink.isEmpty() ? null : attributes.routerLink;
    }

    private static boolean navigates(String script) {
        String start = Strings.clip(script, LONGEST_SCRIPT);
        return NAVIGATES.matcher(start).find() && !STAYS.matcher(start).find();
    }

    /** The first quoted value in what {@link #of} gave, or the empty string. */
    static String destination(String written) {
        Matcher quoted = QUOTED.matcher(written);
        return quoted.find() ? quoted.group(1) : "";
    }
}
