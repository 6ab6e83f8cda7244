package dev.plumbline.export.diff;

import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.diff.Comparison.BotChange;
import dev.plumbline.export.diff.Comparison.FieldChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Matches the findings, pages and bots of two reports. */
final class Comparer {
    private record Field(String name, Function<PageRow, @Nullable Object> value) {}

    private static final List<Field> ANSWER_FIELDS = List.of(
            new Field("outcome", PageRow::outcome),
            new Field("status", PageRow::status),
            new Field("redirectsTo", PageRow::redirectsTo),
            new Field("indexable", PageRow::indexable));
    private static final List<Field> CONTENT_FIELDS = List.of(
            new Field("title", PageRow::title),
            new Field("description", PageRow::description),
            new Field("h1", PageRow::h1),
            new Field("canonical", PageRow::canonical),
            new Field("robots", PageRow::robots),
            new Field("language", PageRow::language));

    private record Key(String check, String url) {}

    private final Report before;
    private final Report after;
    private final Map<String, PageRow> earlierPages;
    private final Map<String, PageRow> laterPages;

    Comparer(Report before, Report after) {
        this.before = before;
        this.after = after;
        this.earlierPages = byUrl(before);
        this.laterPages = byUrl(after);
    }

    private static Map<String, PageRow> byUrl(Report report) {
        Map<String, PageRow> pages =
                LinkedHashMap.newLinkedHashMap(report.pages().size());
        report.pages().forEach(page -> pages.put(page.url().toString(), page));
        return pages;
    }

    Comparison compare() {
        Map<Key, Severity> unmatched = new HashMap<>();
        for (Issue issue : before.issues()) {
            issue.occurrences().forEach(one -> unmatched.put(new Key(issue.id(), one.url()), one.severity()));
        }
        List<Finding> added = new ArrayList<>();
        List<Finding> remaining = new ArrayList<>();
        for (Issue issue : after.issues()) {
            for (Occurrence occurrence : issue.occurrences()) {
                Severity earlier = unmatched.remove(new Key(issue.id(), occurrence.url()));
                boolean isNew = earlier == null || earlier.compareTo(occurrence.severity()) < 0;
                (isNew ? added : remaining).add(Finding.of(issue, occurrence));
            }
        }
        List<Finding> fixed = new ArrayList<>();
        List<Finding> unknown = new ArrayList<>();
        SecondLook secondLook = new SecondLook(after, earlierPages, laterPages);
        for (Issue issue : before.issues()) {
            Predicate<Occurrence> lookedAgain = secondLook.at(issue);
            for (Occurrence occurrence : issue.occurrences()) {
                if (unmatched.containsKey(new Key(issue.id(), occurrence.url()))) {
                    (lookedAgain.test(occurrence) ? fixed : unknown).add(Finding.of(issue, occurrence));
                }
            }
        }
        return new Comparison(
                Comparison.FORMAT_VERSION,
                Comparison.Audit.of(before),
                Comparison.Audit.of(after),
                added,
                fixed,
                remaining,
                unknown,
                changedFields(),
                changedBots(),
                onlyIn(laterPages, earlierPages),
                onlyIn(earlierPages, laterPages));
    }

    private static List<Url> onlyIn(Map<String, PageRow> one, Map<String, PageRow> other) {
        return one.values().stream()
                .map(PageRow::url)
                .filter(url -> !other.containsKey(url.toString()))
                .toList();
    }

    private List<FieldChange> changedFields() {
        List<FieldChange> changes = new ArrayList<>();
        laterPages.forEach((url, later) -> {
            PageRow earlier = earlierPages.get(url);
            if (earlier == null) {
                return;
            }
            addChanges(ANSWER_FIELDS, earlier, later, changes);
            // A page that now answers 404 has not also lost its title.
            if (earlier.outcome() == PageRow.Outcome.HTML && later.outcome() == PageRow.Outcome.HTML) {
                addChanges(CONTENT_FIELDS, earlier, later, changes);
                addChanges(extractedInBoth(earlier, later), earlier, later, changes);
            }
        });
        return changes;
    }

    private static List<Field> extractedInBoth(PageRow earlier, PageRow later) {
        return later.extracted().keySet().stream()
                .filter(earlier.extracted()::containsKey)
                .map(name ->
                        new Field("extracted." + name, page -> page.extracted().get(name)))
                .toList();
    }

    private static void addChanges(List<Field> fields, PageRow earlier, PageRow later, List<FieldChange> changes) {
        for (Field field : fields) {
            Object was = field.value.apply(earlier);
            Object is = field.value.apply(later);
            if (!Objects.equals(was, is)) {
                changes.add(new FieldChange(later.url(), field.name, was, is));
            }
        }
    }

    private List<BotChange> changedBots() {
        Map<List<String>, BotAccess.Outcome> earlier = new HashMap<>();
        for (BotAccess bot : before.aiAccess().bots()) {
            bot.paths().forEach(path -> earlier.put(List.of(bot.token(), path.path()), path.verdict()));
        }
        List<BotChange> changes = new ArrayList<>();
        for (BotAccess bot : after.aiAccess().bots()) {
            for (BotAccess.PathVerdict path : bot.paths()) {
                BotAccess.Outcome was = earlier.get(List.of(bot.token(), path.path()));
                if (was != null && was != path.verdict()) {
                    changes.add(new BotChange(bot.token(), bot.kind(), path.path(), was, path.verdict(), path.rule()));
                }
            }
        }
        return changes;
    }
}
