package dev.plumbline.core.access.draft;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.robots.AgentRules;
import dev.plumbline.core.robots.Group;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What must hold after any fix, judged path by path and so apart from the fix's own proof. */
final class FixContract {
    static final List<String> POLICIES = List.of(
            "search=allow,ai-search=allow,training=block",
            "training=block",
            "search=block",
            "search=allow,ai-search=allow,user-fetch=allow,training=allow",
            "search=block,ai-search=block,user-fetch=block,training=block",
            "Googlebot=block,training=block,GPTBot=allow",
            "Googlebot=allow,Applebot=block,ai-search=block",
            "Googlebot=allow,CCBot=block");

    private FixContract() {}

    static void check(byte[] original, String policyText, Collection<String> paths, String name) {
        Policy policy = Policy.parse(policyText);
        RobotsFix fix = RobotsFix.of(original, policy, "robots.txt");
        RobotsTxt before = RobotsTxt.parse(original);
        RobotsTxt after = RobotsTxt.parse(fix.file());
        Set<String> tokens = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        tokens.addAll(Bots.TOKENS);
        tokens.add("UnnamedBot");
        before.groups().forEach(group -> group.agents().forEach(agent -> tokens.add(Group.tokenOf(agent.value()))));
        List<String> wrong = new ArrayList<>();
        for (String token : tokens) {
            String[] names =
                    token.equalsIgnoreCase("Applebot") ? new String[] {token, "Googlebot"} : new String[] {token};
            AgentRules was = before.rulesFor(names);
            AgentRules is = after.rulesFor(names);
            Boolean allow = Bots.find(token).map(policy.allows()::get).orElse(null);
            if (Boolean.TRUE.equals(allow) && !is.judge("/").allowed()) wrong.add(token + " /");
            for (String path : paths) {
                Verdict old = was.judge(path);
                boolean open = is.judge(path).allowed();
                boolean narrowlyClosed = !old.allowed()
                        && !RobotsTxt.patternsMatching("/")
                                .test(requireNonNull(old.rule()).pattern());
                boolean right = allow == null ? open == old.allowed() : !open || (allow && !narrowlyClosed);
                if (!right) wrong.add(token + " " + path);
            }
        }
        assertThat(wrong).as("%s under %s", name, policyText).isEmpty();
        assertThat(after.sitemaps()).isEqualTo(before.sitemaps());
        RobotsFix again = RobotsFix.of(fix.file(), policy, "robots.txt");
        assertThat(again.file()).isEqualTo(fix.file());
        assertThat(again.changed()).isFalse();
    }
}
