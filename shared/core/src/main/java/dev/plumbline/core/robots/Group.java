package dev.plumbline.core.robots;

import java.util.List;

/**
 * User-agent lines and what follows them.
 *
 * @param others lines such as Crawl-delay and Content-Signal
 */
public record Group(List<Line> agents, List<Rule> rules, List<Line> others) {
    public boolean names(String token) {
        return agents.stream().anyMatch(agent -> isFor(agent, token));
    }

    /** Whether a user-agent line addresses the token, which may be {@code *}. */
    public static boolean isFor(Line agent, String token) {
        String value = agent.value();
        return !token.isEmpty()
                && value.regionMatches(true, 0, token, 0, token.length())
                && tokenOf(value).equalsIgnoreCase(token);
    }

    /** The product token that a user-agent value starts with (RFC 9309, 2.2.1), or {@code *}. */
    public static String tokenOf(String value) {
        if (value.equals("*") || value.startsWith("* ") || value.startsWith("*\t")) return "*";
        int end = 0;
        while (end < value.length() && isTokenCharacter(value.charAt(end))) end++;
        return value.substring(0, end);
    }

    private static boolean isTokenCharacter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '_';
    }
}
