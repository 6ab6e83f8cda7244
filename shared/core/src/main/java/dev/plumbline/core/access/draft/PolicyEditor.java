package dev.plumbline.core.access.draft;

import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.Mention;
import dev.plumbline.core.robots.Group;
import dev.plumbline.core.robots.Line;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Edits a robots.txt for the bots that depart from a policy. A group that addresses only such bots is edited where it
 * stands. Any other group keeps its rules: the bot leaves it if it must, and gets a group at the end.
 */
final class PolicyEditor {
    private static final String CLOSE = "Disallow: /";
    private static final String OPEN = "Allow: /";
    private static final Set<String> FOLLOWS_THE_BOT = Set.of("crawl-delay", "content-signal", "content-usage");

    private final EditedFile file;
    private final BotRules rules;
    private final Map<Bot, Boolean> wishes;
    private final Predicate<String> matchesRoot = RobotsTxt.patternsMatching("/");
    /** By the group's first line: for whom it is edited in place, those to be allowed or those to be blocked. */
    private final Map<Integer, Optional<Boolean>> editableFor = new HashMap<>();

    private final Set<Integer> editedGroups = new HashSet<>();
    private final Map<List<String>, List<String>> agentsByNewGroup = new LinkedHashMap<>();

    /** The wishes are those not yet met: true to allow, false to block. */
    PolicyEditor(EditedFile file, BotRules rules, Map<Bot, Boolean> wishes) {
        this.file = file;
        this.rules = rules;
        this.wishes = wishes;
    }

    void edit() {
        for (BotRules.Reading reading : rules.readings()) {
            Boolean allow = wishes.get(reading.bot());
            if (allow == null) keep(reading);
            else if (allow) open(reading);
            else close(reading);
        }
        if (agentsByNewGroup.isEmpty()) return;
        endLastGroup();
        agentsByNewGroup.forEach((body, agents) -> file.appendParagraph(
                Stream.concat(agents.stream(), body.stream()).toList()));
    }

    /** A bot that would follow another's changing group is given its present rules as its own. */
    private void keep(BotRules.Reading reading) {
        String leader = reading.bot().fallsBackTo();
        if (leader == null || reading.mention() == Mention.SPECIFIC || !wishes.containsKey(Bots.named(leader))) return;
        addGroup(reading, reading.groups(), reading.rules(), "Disallow:");
    }

    private void close(BotRules.Reading reading) {
        boolean closed = false;
        for (Group group : ownGroups(reading)) {
            if (isEditableFor(group, false)) {
                if (editedGroups.add(firstLine(group))) closeInPlace(group);
                closed = true;
            } else if (isEditableFor(group, true) || group.rules().stream().anyMatch(PolicyEditor::opensSomething)) {
                leave(group, reading);
            }
        }
        if (!closed) addGroup(reading, List.of(), Stream.empty(), CLOSE);
    }

    private void closeInPlace(Group group) {
        List<Rule> inTheWay = group.rules().stream()
                .filter(rule -> opensSomething(rule) || rule.pattern().isEmpty())
                .toList();
        boolean hasClosingRule =
                group.rules().stream().anyMatch(rule -> rule.type() == Rule.Type.DISALLOW && rule.matchesEverything());
        if (hasClosingRule || !inTheWay.isEmpty()) replace(inTheWay, hasClosingRule ? List.of() : List.of(CLOSE));
        else
            file.insertAfter(
                    group.rules().isEmpty()
                            ? lastLine(group)
                            : group.rules().getLast().line(),
                    CLOSE);
    }

    private void open(BotRules.Reading reading) {
        if (reading.mention() != Mention.SPECIFIC) {
            addGroup(reading, reading.groups(), reading.rules().filter(rule -> !closesRoot(rule)), OPEN);
            return;
        }
        List<Rule> general = generalRulesFor(reading);
        List<Group> left = new ArrayList<>();
        for (Group group : reading.groups()) {
            List<Rule> closing = group.rules().stream().filter(this::closesRoot).toList();
            if (!isEditableFor(group, true)) {
                if (closing.isEmpty() && !isEditableFor(group, false)) continue;
                leave(group, reading);
                left.add(group);
            } else if (editedGroups.add(firstLine(group))) {
                replace(closing, general.isEmpty() ? List.of(OPEN) : directives(general.stream()));
            }
        }
        if (left.isEmpty()) return;
        Stream<Rule> narrower =
                left.stream().flatMap(group -> group.rules().stream()).filter(rule -> !closesRoot(rule));
        addGroup(reading, left, Stream.concat(narrower, general.stream()), OPEN);
    }

    /**
     * The rules for {@code *} that a bot which was shut out must take on, lest it now reach what is closed to everyone.
     * Their exceptions come along only where they cannot undo a rule of the bot's own.
     */
    private List<Rule> generalRulesFor(BotRules.Reading reading) {
        Set<String> own = reading.rules()
                .filter(rule -> closesSomething(rule) && !closesRoot(rule))
                .map(Rule::pattern)
                .collect(Collectors.toSet());
        List<Rule> general = rules.robots().groupsNaming("*").stream()
                .flatMap(group -> group.rules().stream())
                .filter(rule -> closesSomething(rule)
                        ? !closesRoot(rule) && !own.contains(rule.pattern())
                        : opensSomething(rule) && own.isEmpty())
                .toList();
        return general.stream().anyMatch(PolicyEditor::closesSomething) ? general : List.of();
    }

    /** If all its bots are to change, the group stays with the first of them, so that its rules are never orphaned. */
    private boolean isEditableFor(Group group, boolean allow) {
        return editableFor
                .computeIfAbsent(
                        firstLine(group),
                        _ -> group.agents().stream()
                                        .allMatch(agent -> wishOf(agent).isPresent())
                                ? wishOf(group.agents().getFirst())
                                : Optional.empty())
                .equals(Optional.of(allow));
    }

    private Optional<Boolean> wishOf(Line agent) {
        return Bots.find(Group.tokenOf(agent.value())).map(wishes::get);
    }

    private void leave(Group group, BotRules.Reading reading) {
        group.agents().stream()
                .filter(agent -> Group.isFor(agent, reading.token()))
                .forEach(agent -> file.replace(agent.number(), List.of()));
    }

    private void replace(List<Rule> old, List<String> directives) {
        for (int i = 0; i < old.size(); i++) file.replace(old.get(i).line(), i == 0 ? directives : List.of());
    }

    private void addGroup(BotRules.Reading reading, List<Group> former, Stream<Rule> groupRules, String ifNoRules) {
        List<String> body = new ArrayList<>();
        former.stream()
                .flatMap(group -> group.others().stream())
                .filter(line -> FOLLOWS_THE_BOT.contains(line.key().toLowerCase(Locale.ROOT)))
                .map(line -> file.directive(line.number()))
                .distinct()
                .forEach(body::add);
        List<String> copied = directives(groupRules);
        body.addAll(copied.isEmpty() ? List.of(ifNoRules) : copied);
        agentsByNewGroup
                .computeIfAbsent(body, _ -> new ArrayList<>())
                .add("User-agent: " + reading.bot().token());
    }

    /** User-agent lines with no rule after them would join the first group that we add. */
    private void endLastGroup() {
        List<Group> groups = rules.robots().groups();
        if (groups.isEmpty() || !groups.getLast().rules().isEmpty()) return;
        int last = lastLine(groups.getLast());
        if (!isEditableFor(groups.getLast(), false)) file.insertAfter(last, "Disallow:");
    }

    private List<String> directives(Stream<Rule> copied) {
        return copied.map(rule -> file.directive(rule.line())).distinct().toList();
    }

    private boolean closesRoot(Rule rule) {
        return closesSomething(rule) && matchesRoot.test(rule.pattern());
    }

    private static boolean closesSomething(Rule rule) {
        return rule.type() == Rule.Type.DISALLOW && rule.canMatch();
    }

    private static boolean opensSomething(Rule rule) {
        return rule.type() == Rule.Type.ALLOW && rule.canMatch();
    }

    private static List<Group> ownGroups(BotRules.Reading reading) {
        return reading.mention() == Mention.SPECIFIC ? reading.groups() : List.of();
    }

    private static int firstLine(Group group) {
        return group.agents().getFirst().number();
    }

    private static int lastLine(Group ruleless) {
        return Math.max(
                ruleless.agents().getLast().number(),
                ruleless.others().isEmpty() ? 0 : ruleless.others().getLast().number());
    }
}
