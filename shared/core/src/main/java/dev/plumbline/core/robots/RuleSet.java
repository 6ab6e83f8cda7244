package dev.plumbline.core.robots;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules of some groups, filed by what they start with, so that a path meets only those that could match it. */
final class RuleSet {
    private final Map<String, List<Candidate>> byPrefix = new HashMap<>();
    private final BitSet prefixLengths = new BitSet();

    /** The longest pattern wins, and Allow wins a tie (RFC 9309, 2.2.2). Between equals, the first line is named. */
    record Match(int length, Verdict verdict, int line) {
        static final Match NONE = new Match(-1, Verdict.NO_RULE, 0);

        boolean beats(Match other) {
            if (length != other.length) return length > other.length;
            return verdict.allowed() == other.verdict.allowed() ? line < other.line : verdict.allowed();
        }
    }

    private record Candidate(PathPattern pattern, Match match) {}

    RuleSet(List<Group> groups) {
        for (Group group : groups) {
            for (Rule rule : group.rules()) {
                String pattern = rule.pattern();
                if (pattern.isEmpty()) continue;
                add(pattern, rule);
                // Google reads "Allow: /dir/index.html" as allowing "/dir/" too.
                int slash = pattern.lastIndexOf('/');
                if (rule.type() == Rule.Type.ALLOW && pattern.startsWith("/index.htm", slash)) {
                    add(pattern.substring(0, slash + 1) + "$", rule);
                }
            }
        }
    }

    private void add(String text, Rule rule) {
        PathPattern pattern = new PathPattern(text);
        Match match = new Match(text.length(), new Verdict(rule.type() == Rule.Type.ALLOW, rule), rule.line());
        byPrefix.computeIfAbsent(pattern.prefix(), _ -> new ArrayList<>(1)).add(new Candidate(pattern, match));
        prefixLengths.set(pattern.prefix().length());
    }

    boolean isEmpty() {
        return byPrefix.isEmpty();
    }

    Match strongestMatch(PathText path) {
        String text = path.text();
        Match best = Match.NONE;
        for (int n = prefixLengths.previousSetBit(text.length()); n >= 0; n = prefixLengths.previousSetBit(n - 1)) {
            for (Candidate candidate : byPrefix.getOrDefault(text.substring(0, n), List.of())) {
                if (candidate.match().beats(best) && candidate.pattern().matches(path)) best = candidate.match();
            }
        }
        return best;
    }
}
