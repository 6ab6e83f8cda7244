package dev.plumbline.core.access.draft;

import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.robots.Group;
import dev.plumbline.core.robots.Line;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Rule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks an edit by reading the result afresh. Equal rules give equal verdicts, so this covers every path. */
final class FixProof {
    private FixProof() {}

    static void require(BotRules before, BotRules after, Policy policy, Set<Bot> changed) {
        for (BotAccess bot : after.access(List.of("/"))) {
            Optional<String> departure = policy.departure(bot);
            if (departure.isPresent()) throw failed(departure.get());
        }
        for (int i = 0; i < before.readings().size(); i++) {
            BotRules.Reading was = before.readings().get(i);
            if (!changed.contains(was.bot())
                    && !effective(was.rules())
                            .equals(effective(after.readings().get(i).rules()))) {
                throw failed("It would change the rules for " + was.bot().token() + ".");
            }
        }
        Map<Set<String>, Integer> ids = new HashMap<>();
        if (!rulesOfOtherAgents(before.robots(), ids).equals(rulesOfOtherAgents(after.robots(), ids))) {
            throw failed("It would change the rules for a crawler outside the policy.");
        }
    }

    /** For {@code *} and each crawler that we do not know, its groups, with a number standing for each set of rules. */
    private static Map<String, Set<Integer>> rulesOfOtherAgents(RobotsTxt robots, Map<Set<String>, Integer> ids) {
        Map<String, Set<Integer>> byAgent = new HashMap<>();
        for (Group group : robots.groups()) {
            Integer id = ids.computeIfAbsent(effective(group.rules().stream()), _ -> ids.size());
            for (Line agent : group.agents()) {
                if (Bots.find(Group.tokenOf(agent.value())).isEmpty())
                    byAgent.computeIfAbsent(agent.value(), _ -> new HashSet<>()).add(id);
            }
        }
        return byAgent;
    }

    private static Set<String> effective(Stream<Rule> rules) {
        return rules.filter(Rule::canMatch)
                .map(rule -> rule.type() + rule.pattern())
                .collect(Collectors.toSet());
    }

    private static IllegalStateException failed(String why) {
        return new IllegalStateException("The edit did not pass its check, so nothing was written. " + why);
    }
}
