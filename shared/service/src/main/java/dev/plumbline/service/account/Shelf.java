package dev.plumbline.service.account;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.store.Codec;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import dev.plumbline.service.http.Problem;
import java.time.Instant;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One kind of record, kept by id in each account's own partition. */
public final class Shelf<T> {
    private final Table table;
    private final Documents documents;
    private final String prefix;
    private final Class<T> type;

    public Shelf(Table table, String name, Class<T> type) {
        this.table = table;
        this.documents = new Documents(table);
        this.prefix = name + "#";
        this.type = type;
    }

    public Optional<T> get(String account, String id) {
        return documents.get(key(account, id), type);
    }

    public boolean create(String account, String id, T value) {
        return create(account, id, value, null);
    }

    public boolean create(String account, String id, T value, @Nullable Instant discardAfter) {
        return documents.create(key(account, id), requireNonNull(value), discardAfter);
    }

    /** Changes a record if it still exists. */
    public Optional<T> change(String account, String id, UnaryOperator<T> change) {
        return documents.update(
                key(account, id), type, null, current -> current == null ? null : change.apply(current));
    }

    public void delete(String account, String id) {
        table.delete(key(account, id));
    }

    public Stream<T> all(String account) {
        return withPrefix(account, "");
    }

    public Stream<T> withPrefix(String account, String idPrefix) {
        return documents.withPrefix(Account.partition(account), prefix + idPrefix, type);
    }

    /** In order of id, from this one on. */
    public Stream<T> from(String account, String firstId) {
        return table.range(Account.partition(account), prefix + firstId, prefix + "~")
                .map(item -> Codec.decode(item.value(), type));
    }

    /** Refuses to let a list that is shown whole grow without end. */
    public void requireRoom(String account, int most, String plural) {
        if (all(account).count() >= most) {
            throw Problem.Kind.CONFLICT.because("An account can have " + most + " " + plural + "; remove one first.");
        }
    }

    private Key key(String account, String id) {
        return new Key(Account.partition(account), prefix + id);
    }
}
