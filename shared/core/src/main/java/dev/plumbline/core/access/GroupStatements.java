package dev.plumbline.core.access;

import dev.plumbline.core.robots.Group;
import dev.plumbline.core.robots.Line;
import dev.plumbline.core.robots.RobotsTxt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What the Content-Signal and Content-Usage lines of a robots.txt say about one path. */
final class GroupStatements {
    private final Predicate<String> matchesPath;
    /** By line number, since many bots share a line. */
    private final Map<Integer, Optional<Preference>> parsed = new HashMap<>();

    GroupStatements(String pathAndQuery) {
        matchesPath = RobotsTxt.patternsMatching(pathAndQuery);
    }

    /** Of each syntax, the lines with the longest matching path count. One line stands for all that say the same. */
    List<Statement> to(BotRules.Reading reading) {
        List<Statement> statements = new ArrayList<>();
        for (Preference.Syntax syntax : Preference.Syntax.values()) {
            Map<Map.Entry<Use, Boolean>, Line> said = new LinkedHashMap<>();
            int longest = 0;
            for (Group group : reading.groups()) {
                for (Line line : group.others()) {
                    if (!line.key().equalsIgnoreCase(syntax.key)) continue;
                    Preference preference = aboutPath(syntax, line).orElse(null);
                    if (preference == null || preference.path().length() < longest) continue;
                    if (preference.path().length() > longest) said.clear();
                    longest = preference.path().length();
                    preference.uses().forEach((use, allowed) -> said.putIfAbsent(Map.entry(use, allowed), line));
                }
            }
            said.forEach((what, line) -> statements.add(
                    new Statement(what.getKey(), what.getValue(), "line " + line.number() + " (" + line.text() + ")")));
        }
        return statements;
    }

    private Optional<Preference> aboutPath(Preference.Syntax syntax, Line line) {
        return parsed.computeIfAbsent(
                line.number(),
                _ -> Optional.of(Preference.parse(syntax, line.value())).filter(one -> matchesPath.test(one.path())));
    }
}
