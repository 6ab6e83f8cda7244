package dev.plumbline.core.extract;

import org.jspecify.annotations.Nullable;

/**
 * One token of a robots meta element or an X-Robots-Tag header.
 *
 * @param agent the bot addressed, in lower case, or {@link #ALL_BOTS}
 * @param name in lower case, and not necessarily a known one
 * @param value what follows the colon, as in {@code max-snippet:0}
 */
public record RobotsDirective(
        String agent, String name, @Nullable String value, Source source) {
    public static final String ALL_BOTS = "robots";

    public boolean reaches(String bot) {
        return agent.equals(ALL_BOTS) || agent.equalsIgnoreCase(bot);
    }

    /** Whether this is the directive, or a shorthand that includes it. */
    public boolean means(String directive) {
        return name.equals(directive)
                || (name.equals("none") && (directive.equals("noindex") || directive.equals("nofollow")));
    }

    /** The directive and where it stands, for use as evidence. */
    public String describe() {
        String token = value == null ? name : name + ":" + value;
        if (source != Source.HEADER) return "<meta name=\"" + agent + "\"> says " + token;
        return "X-Robots-Tag says " + token + (agent.equals(ALL_BOTS) ? "" : " to " + agent);
    }
}
