package dev.plumbline.core.robots;

import java.util.List;
import java.util.function.Predicate;

/** A parsed robots.txt. */
public record RobotsTxt(List<Line> lines, List<Group> groups) {
    public static final RobotsTxt EMPTY = new RobotsTxt(List.of(), List.of());

    public static RobotsTxt parse(byte[] file) {
        return RobotsParser.parse(file);
    }

    /** The rules of the first of these tokens that any group names, else those for {@code *}. */
    public AgentRules rulesFor(String... tokens) {
        for (String token : tokens) {
            List<Group> named = groupsNaming(token);
            if (!named.isEmpty()) return new AgentRules(token, named);
        }
        return new AgentRules("*", groupsNaming("*"));
    }

    /** Whether a pattern, written as in a rule, matches a percent-encoded path. */
    public static Predicate<String> patternsMatching(String pathAndQuery) {
        PathText path = new PathText(pathAndQuery);
        return pattern -> new PathPattern(pattern).matches(path);
    }

    public List<String> sitemaps() {
        return lines.stream()
                .filter(line -> line.field() == Line.Field.SITEMAP)
                .map(Line::value)
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
    }

    /** The lines with this key, in any letter case, such as {@code License}. */
    public List<Line> linesWithKey(String key) {
        return lines.stream().filter(line -> line.key().equalsIgnoreCase(key)).toList();
    }

    public List<Group> groupsNaming(String token) {
        return groups.stream().filter(group -> group.names(token)).toList();
    }
}
