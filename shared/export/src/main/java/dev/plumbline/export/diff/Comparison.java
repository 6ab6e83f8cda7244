package dev.plumbline.export.diff;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.summary.Overview;
import dev.plumbline.export.summary.Tone;
import dev.plumbline.export.summary.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What changed between two audits of one site.
 *
 * @param added findings that the earlier audit did not have, or had at a lower severity
 * @param unknown earlier findings that the later audit could neither confirm nor clear
 * @param addedPages addresses that only the later audit reached
 * @param unreachedPages addresses that only the earlier audit reached
 */
public record Comparison(
        int formatVersion,
        Audit before,
        Audit after,
        @JsonProperty("new") List<Finding> added,
        List<Finding> fixed,
        List<Finding> remaining,
        List<Finding> unknown,
        List<FieldChange> changedFields,
        List<BotChange> changedBots,
        List<Url> addedPages,
        List<Url> unreachedPages) {
    public static final int FORMAT_VERSION = 1;
    private static final int WORRYING_DROP = 5;

    public record Audit(
            String id,
            Url startUrl,
            Instant endedAt,
            @Nullable Integer score) {
        static Audit of(Report report) {
            return new Audit(report.id(), report.startUrl(), report.endedAt(), report.score());
        }
    }

    /** The field has its name in the report's JSON. */
    public record FieldChange(
            Url url,
            String field,
            @Nullable Object before,
            @Nullable Object after) {
        public String describe() {
            return field + ": " + shown(before) + " → " + shown(after);
        }

        public static String shown(@Nullable Object value) {
            return switch (value) {
                case null -> "none";
                case String text -> "“" + Words.clip(text, 200) + "”";
                case List<?> list -> list.isEmpty() ? "none" : Words.some(list, 8, String::valueOf);
                default -> value.toString();
            };
        }
    }

    /** A bot's verdict for a path, and what decides it now. */
    public record BotChange(
            String token,
            Bot.Kind kind,
            String path,
            BotAccess.Outcome before,
            BotAccess.Outcome after,
            @Nullable Rule rule) {
        public String describe() {
            return token + " was " + before + " and is now " + after + (path.equals("/") ? "" : " at " + path)
                    + (rule == null ? "" : ", by " + Words.clip(rule.cited(), 160));
        }
    }

    /** One of the four lists of findings, with its name. */
    public record Part(String name, Tone tone, List<Finding> findings) {}

    /** Refuses audits of different sites. */
    public static Comparison of(Report before, Report after) {
        requireSameSite(before, after.startUrl());
        return new Comparer(before, after).compare();
    }

    public static void requireSameSite(Report earlier, Url start) {
        Url first = earlier.startUrl();
        if (!first.isSameSite(start) && !Url.of(new Overview(earlier).origin()).isSameSite(start)) {
            throw new BadInput("The earlier report is of another site, " + first.origin()
                    + ", and cannot be compared with an audit of " + start.origin() + ".");
        }
    }

    public List<Part> parts() {
        return List.of(
                new Part("New", Tone.ERROR, added),
                new Part("Fixed", Tone.GOOD, fixed),
                new Part("Remaining", Tone.WARNING, remaining),
                new Part("Unknown", Tone.NEUTRAL, unknown));
    }

    /** Such as "Score 80 → 87. Findings: 1 new, 4 fixed, 9 remaining, 0 unknown." */
    public String headline() {
        return "Score " + FieldChange.shown(before.score) + " → " + FieldChange.shown(after.score) + ". Findings: "
                + parts().stream()
                        .map(part -> Words.number(part.findings.size()) + " " + part.name.toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", "))
                + ".";
    }

    /** What got worse enough to tell the site's owner, as sentences. */
    public List<String> regressions() {
        List<String> sentences = new ArrayList<>();
        if (before.score != null && after.score == null) {
            sentences.add("No page could be read this time.");
        } else if (before.score != null && after.score != null && before.score - after.score >= WORRYING_DROP) {
            sentences.add("The score fell from " + before.score + " to " + after.score + ".");
        }
        for (List<Finding> errors : Finding.byCheck(
                added.stream().filter(one -> one.severity() == Severity.ERROR).toList())) {
            sentences.add("New error at " + Words.count(errors.size(), "address") + ": "
                    + errors.getFirst().title() + ".");
        }
        for (BotChange change : changedBots) {
            boolean searches = change.kind == Bot.Kind.SEARCH_ENGINE || change.kind == Bot.Kind.AI_SEARCH;
            if (searches && change.after == BotAccess.Outcome.BLOCKED) {
                sentences.add(change.describe() + ".");
            }
        }
        long lost = changedFields.stream()
                .filter(change -> change.field.equals("indexable") && Boolean.FALSE.equals(change.after))
                .count();
        if (lost > 0) {
            sentences.add(Words.count((int) lost, "page") + " can no longer be indexed.");
        }
        return sentences;
    }
}
