package dev.plumbline.core.robots;

import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The merged groups that apply to one crawler. Keep it to judge many paths. */
public final class AgentRules {
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d*)?|\\.\\d+");

    private final String token;
    private final List<Group> groups;
    private final List<Candidate> strongestFirst = new ArrayList<>();

    private record Candidate(PathPattern pattern, Verdict verdict) {}

    AgentRules(String token, List<Group> groups) {
        this.token = token;
        this.groups = groups;
        groups.forEach(group -> group.rules().forEach(this::add));
        // The longest pattern wins, and Allow wins a tie (RFC 9309, 2.2.2).
        strongestFirst.sort(
                Comparator.comparingInt((Candidate c) -> -c.pattern().length())
                        .thenComparing(c -> !c.verdict().allowed()));
    }

    private void add(Rule rule) {
        if (rule.pattern().isEmpty()) return;
        Verdict verdict = new Verdict(rule.type() == Rule.Type.ALLOW, rule);
        strongestFirst.add(new Candidate(new PathPattern(rule.pattern()), verdict));
        // Google reads "Allow: /dir/index.html" as allowing "/dir/" too.
        int slash = rule.pattern().lastIndexOf('/');
        if (verdict.allowed() && slash >= 0 && rule.pattern().startsWith("/index.htm", slash)) {
            strongestFirst.add(new Candidate(new PathPattern(rule.pattern().substring(0, slash + 1) + "$"), verdict));
        }
    }

    /** The token whose groups these are, or {@code *}. */
    public String token() {
        return token;
    }

    public List<Group> groups() {
        return groups;
    }

    public Verdict judge(Url url) {
        return strongestFirst.isEmpty() ? Verdict.NO_RULE : judge(url.pathAndQuery());
    }

    /** The path must be percent-encoded already. */
    public Verdict judge(String pathAndQuery) {
        String path = RobotsParser.withUpperCaseEscapes(pathAndQuery);
        for (Candidate candidate : strongestFirst) {
            if (candidate.pattern().matches(path)) return candidate.verdict();
        }
        return Verdict.NO_RULE;
    }

    /** The longest Crawl-delay in these groups, uncapped; 0 if there is none. */
    public long crawlDelayMillis() {
        return groups.stream()
                .flatMap(this::linesAddressedToUs)
                .filter(line -> line.key().equalsIgnoreCase("crawl-delay")
                        && SECONDS.matcher(line.value()).matches())
                .mapToLong(line -> Math.round(Double.parseDouble(line.value()) * 1000))
                .max()
                .orElse(0);
    }

    /** A Crawl-delay does not end a run of user-agent lines, but its author meant it only for those above it. */
    private Stream<Line> linesAddressedToUs(Group group) {
        int ours = group.agents().stream()
                .filter(agent -> Group.isFor(agent, token))
                .mapToInt(Line::number)
                .min()
                .orElse(0);
        return group.others().stream().filter(line -> line.number() > ours);
    }
}
