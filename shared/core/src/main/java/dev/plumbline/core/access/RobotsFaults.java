package dev.plumbline.core.access;

import dev.plumbline.core.robots.Line;
import dev.plumbline.core.robots.RobotsTxt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lines of a robots.txt that do not do what their author meant. */
public final class RobotsFaults {
    private static final Set<String> DIRECTIVES =
            Set.of("crawl-delay", "content-signal", "content-usage", "license", "host", "clean-param", "noindex");

    private RobotsFaults() {}

    /** A sentence for each malformed line. A key that we do not know may be another crawler's, and passes. */
    public static List<String> syntax(RobotsTxt robots) {
        List<String> faults = new ArrayList<>();
        boolean inGroup = false;
        for (Line line : robots.lines()) {
            inGroup |= line.field() == Line.Field.USER_AGENT;
            String fault = faultOf(line, inGroup);
            if (fault != null) faults.add("Line " + line.number() + " (" + line.text() + ") " + fault + ".");
        }
        return faults;
    }

    private static @Nullable String faultOf(Line line, boolean inGroup) {
        if (!line.hasColon()) {
            boolean understood = line.field() != Line.Field.OTHER
                    || DIRECTIVES.contains(line.key().toLowerCase(Locale.ROOT));
            return understood ? "has no colon, which only some crawlers forgive" : "has no colon and is ignored";
        }
        if (line.field() != Line.Field.ALLOW && line.field() != Line.Field.DISALLOW) return null;
        if (!inGroup) return "comes before any User-agent line and is ignored";
        String path = line.value();
        return path.isEmpty() || path.startsWith("/") || path.startsWith("*")
                ? null
                : "matches nothing, since a path must start with / or *";
    }
}
