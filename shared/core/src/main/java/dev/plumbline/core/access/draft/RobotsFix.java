package dev.plumbline.core.access.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.BotRules;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.ManagedSection;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.access.TextFiles;
import dev.plumbline.core.access.Warnings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.robots.RobotsTxt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A robots.txt edited to state a policy, and checked by the matcher.
 *
 * @param diff the lines of a unified diff; empty when the policy held already
 * @param departures how the original departed from the policy
 * @param notes what to know before publishing it
 */
@SuppressWarnings("ArrayRecordComponent")
public record RobotsFix(byte[] file, List<String> diff, List<String> departures, List<String> notes) {
    /**
     * Makes the edit.
     *
     * @param original empty for a site that has no file
     * @param name of the file, for the diff
     * @throws BadInput if the file is, or would grow, longer than crawlers read
     */
    public static RobotsFix of(byte[] original, Policy policy, String name) {
        requireReadable(original, "The file is");
        BotRules before = BotRules.of(RobotsTxt.parse(original), Bots.ALL);
        Map<Bot, Boolean> wishes = new HashMap<>();
        List<String> departures = new ArrayList<>();
        for (BotAccess access : before.access(List.of("/"))) {
            Bot bot = Bots.named(access.token());
            policy.departure(access).ifPresent(departure -> {
                departures.add(departure);
                wishes.put(bot, requireNonNull(policy.allows().get(bot)));
            });
        }
        List<String> notes = new ArrayList<>();
        // Plain lines that were appended to a UTF-16 file do have an effect, which the edit must keep.
        boolean utf16 = TextFiles.isUtf16(original) && before.robots().groups().isEmpty();
        if (utf16 || TextFiles.isHtml(original)) notes.addAll(Warnings.ofContent(original, false, before.robots()));
        if (wishes.isEmpty()) return new RobotsFix(original, List.of(), departures, notes);

        if (utf16)
            notes.add(
                    "The result is UTF-8. The old lines had no effect, so they are comments in it: take the # off those you want, and run this again.");
        byte[] source = utf16 ? asComments(original) : original;
        EditedFile edited = new EditedFile(source);
        new PolicyEditor(edited, BotRules.of(RobotsTxt.parse(source), Bots.ALL), wishes).edit();
        byte[] result = edited.bytes();
        requireReadable(result, "The edited file would be");
        FixProof.require(before, BotRules.of(RobotsTxt.parse(result), Bots.ALL), policy, wishes.keySet());
        if (ManagedSection.in(source)
                .filter(section -> edited.editedLines().stream().anyMatch(section::contains))
                .isPresent()) {
            notes.add(
                    "Some of the edited lines were put there by a CDN, which will put them back: change its robots.txt setting too.");
        }
        return new RobotsFix(result, edited.diff(name), departures, notes);
    }

    public boolean changed() {
        return !diff.isEmpty();
    }

    private static void requireReadable(byte[] file, String subject) {
        if (file.length > Limits.ROBOTS_BYTES)
            throw new BadInput(subject + " over 500 KiB, and crawlers ignore the rest; shorten it first.");
    }

    private static byte[] asComments(byte[] utf16) {
        String text = new String(
                utf16,
                utf16[1] == 0 ? java.nio.charset.StandardCharsets.UTF_16LE : java.nio.charset.StandardCharsets.UTF_16);
        return text.replaceAll("(?m)^(?=[^#\r\n])", "# ").getBytes(UTF_8);
    }
}
