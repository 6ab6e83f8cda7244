package dev.plumbline.service.agenda;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Item;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.time.Instant;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tasks by the time at which they fall due. One stays until it has run to its end, so each must be safe to repeat. */
public final class Agenda {
    private static final String PARTITION = "agenda";

    private final Table table;
    private final Time time;

    public enum Kind {
        /** Charges for an audit once it has ended, and frees its hold. */
        SETTLE_AUDIT,
        SETTLE_ACCESS_CHECK,
        RUN_PROJECT,
        ERASE_ACCOUNT,
        ERASE_SITE
    }

    /**
     * Work for the sweeper.
     *
     * @param owner an account, or for {@link Kind#ERASE_SITE} a site
     */
    public record Task(Kind kind, String owner, String id, Instant due) {}

    public Agenda(Table table, Time time) {
        this.table = table;
        this.time = time;
    }

    public void add(Task task) {
        new Documents(table).create(key(task), task, null);
    }

    public void remove(Task task) {
        table.delete(key(task));
    }

    /** Whether the same work has a task that fell due between then and now. */
    public boolean hasSince(Task task, Instant then) {
        return tasks(stamp(then), stamp(time.instant()) + "~")
                .anyMatch(other -> other.kind() == task.kind() && other.id().equals(task.id()));
    }

    /** Removes the owner's tasks of every other kind. */
    public void removeOthersOfOwner(Task task) {
        tasks("0", "~")
                .filter(other -> other.owner().equals(task.owner()) && other.kind() != task.kind())
                .forEach(this::remove);
    }

    private Stream<Task> tasks(String from, String to) {
        return table.range(PARTITION, from, to).map(item -> Codec.decode(item.value(), Task.class));
    }

    /** Runs each task that is due, and removes it if {@code work} says that it is finished. One failure stops no other. */
    public void runDue(Predicate<Task> work, Consumer<Throwable> errors) {
        for (Item item :
                table.range(PARTITION, "0", stamp(time.instant()) + "~").toList()) {
            try {
                if (work.test(Codec.decode(item.value(), Task.class))) table.delete(item.key());
            } catch (RuntimeException failure) {
                errors.accept(failure);
            }
        }
    }

    private static Key key(Task task) {
        return new Key(
                PARTITION, String.join("#", stamp(task.due()), task.kind().name(), task.owner(), task.id()));
    }

    private static String stamp(Instant instant) {
        return String.format(Locale.ROOT, "%012d", instant.getEpochSecond());
    }
}
