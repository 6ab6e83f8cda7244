package dev.plumbline.core.robots;

import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The merged groups that apply to one crawler. Keep it to judge many paths. */
public final class AgentRules {
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d*)?|\\.\\d+");

    private final String token;
    private final List<Group> groups;
    private final RuleSet rules;

    AgentRules(String token, List<Group> groups) {
        this.token = token;
        this.groups = groups;
        this.rules = new RuleSet(groups);
    }

    /** The token whose groups these are, or {@code *}. */
    public String token() {
        return token;
    }

    public List<Group> groups() {
        return groups;
    }

    public Verdict judge(Url url) {
        return rules.isEmpty() ? Verdict.NO_RULE : judge(url.pathAndQuery());
    }

    /** The path must be percent-encoded already. */
    public Verdict judge(String pathAndQuery) {
        return rules.strongestMatch(new PathText(pathAndQuery)).verdict();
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
