package dev.plumbline.core.access;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether one path may appear in search, in AI answers and in training, all of a site's signals taken together. A
 * refusal outranks a permission.
 *
 * @param contradictions each a sentence
 */
public record EffectivePolicy(String path, List<Finding> uses, List<String> contradictions) {
    public enum Answer {
        YES,
        /** For some of the bots. */
        PARTLY,
        NO;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The sentence gives the answer and its reasons. */
    public record Finding(Use use, Answer answer, String sentence) {}

    /**
     * Works the policy out.
     *
     * @param stated what is said outside robots.txt, to every bot
     */
    public static EffectivePolicy of(BotRules rules, String path, List<Statement> stated) {
        List<Verdict> verdicts = rules.judge(path);
        GroupStatements inFile = new GroupStatements(path);
        List<Finding> findings = new ArrayList<>();
        Set<String> contradictions = new LinkedHashSet<>();
        for (Use use : Use.values()) {
            Map<String, List<String>> refusedBy = new LinkedHashMap<>();
            List<String> free = new ArrayList<>();
            for (int i = 0; i < verdicts.size(); i++) {
                BotRules.Reading reading = rules.readings().get(i);
                if (reading.bot().kind() != use.kind()) continue;
                List<Statement> own = inFile.to(reading).stream()
                        .filter(one -> one.use() == use)
                        .toList();
                List<Statement> all = Stream.concat(
                                own.stream(), stated.stream().filter(one -> one.use() == use))
                        .toList();
                Optional<String> refusal = refusal(verdicts.get(i), all);
                refusal.map(why -> refusedBy.computeIfAbsent(why, _ -> new ArrayList<>()))
                        .orElse(free)
                        .add(reading.bot().token());
                (verdicts.get(i).allowed() ? disagreement(all) : emptyPermission(reading, verdicts.get(i), own))
                        .ifPresent(contradictions::add);
            }
            findings.add(finding(use, refusedBy, free));
        }
        return new EffectivePolicy(path, findings, List.copyOf(contradictions));
    }

    private static Optional<String> refusal(Verdict verdict, List<Statement> statements) {
        if (verdict.allowed()) return first(statements, false).map(no -> no.source() + " refuses it to");
        return Optional.of((verdict.rule() == null
                        ? "the unreachable robots.txt"
                        : verdict.rule().cited()) + " keeps out");
    }

    private static Optional<String> disagreement(List<Statement> statements) {
        return first(statements, true)
                .flatMap(yes -> first(statements, false)
                        .map(no -> "Use in " + yes.use().words() + " is permitted by " + yes.source()
                                + " and refused by " + no.source() + "."));
    }

    /** A permission in a group that closes every path. Where some are open, the permission is for those. */
    private static Optional<String> emptyPermission(BotRules.Reading reading, Verdict verdict, List<Statement> own) {
        Rule rule = verdict.rule();
        if (rule == null) return Optional.empty();
        return first(own, true)
                .filter(_ -> reading.exceptionsTo(rule).findAny().isEmpty())
                .map(yes -> "Use in " + yes.use().words() + " is permitted by " + yes.source() + ", but " + rule.cited()
                        + " closes the whole site to the same bots.");
    }

    private static Optional<Statement> first(List<Statement> statements, boolean allowed) {
        return statements.stream().filter(one -> one.allowed() == allowed).findFirst();
    }

    private static Finding finding(Use use, Map<String, List<String>> refusedBy, List<String> free) {
        if (refusedBy.isEmpty())
            return new Finding(use, Answer.YES, "May be used in " + use.words() + ": nothing refuses it.");
        String reasons = refusedBy.entrySet().stream()
                .map(why -> why.getKey() + " " + String.join(", ", why.getValue()))
                .collect(Collectors.joining("; "));
        if (free.isEmpty())
            return new Finding(use, Answer.NO, "May not be used in " + use.words() + ": " + reasons + ".");
        return new Finding(
                use,
                Answer.PARTLY,
                "May be used in " + use.words() + " by " + String.join(", ", free) + " only: " + reasons + ".");
    }

    public Answer answerFor(Use use) {
        return uses.stream()
                .filter(finding -> finding.use() == use)
                .findFirst()
                .orElseThrow()
                .answer();
    }
}
