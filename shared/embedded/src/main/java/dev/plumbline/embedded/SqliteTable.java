package dev.plumbline.embedded;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Item;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** The table, in SQLite. With its write-ahead log a killed process loses nothing that it had written. */
final class SqliteTable implements Table {
    private static final int LAYOUT_VERSION = 1;
    private static final int PAGE_ROWS = 64;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    SqliteTable(Path file) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(60_000);
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection(
                    "jdbc:sqlite:" + file.toAbsolutePath().toUri());
            prepareFile();
        } catch (SQLException e) {
            throw new StoreFailure(file, e);
        }
    }

    private void prepareFile() throws SQLException {
        try (Statement sql = connection.createStatement()) {
            int version;
            try (ResultSet row = sql.executeQuery("PRAGMA user_version")) {
                version = row.getInt(1);
            }
            if (version > LAYOUT_VERSION) throw new BadInput(file + " was written by a newer Plumbline than this one.");
            sql.execute("PRAGMA secure_delete = ON");
            if (version == LAYOUT_VERSION) return;
            useWriteAheadLog(sql);
            sql.execute("BEGIN IMMEDIATE");
            sql.execute(
                    "CREATE TABLE IF NOT EXISTS item (part TEXT NOT NULL, sort TEXT NOT NULL, version TEXT NOT NULL, discard_after INTEGER, value BLOB NOT NULL, PRIMARY KEY (part, sort))");
            sql.execute("PRAGMA user_version = " + LAYOUT_VERSION);
            sql.execute("COMMIT");
        }
    }

    /** This one statement ignores the busy timeout, and two first runs can meet in it. */
    private static void useWriteAheadLog(Statement sql) throws SQLException {
        for (int tries = 1; ; tries++) {
            try {
                sql.execute("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (e.getErrorCode() != org.sqlite.SQLiteErrorCode.SQLITE_BUSY.code || tries == 100) throw e;
                Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + 50);
            }
        }
    }

    @Override
    public @Nullable Item get(Key key) {
        List<Item> found = select(
                key.partition(),
                "SELECT sort, version, value FROM item WHERE part = ? AND sort = ?",
                key.partition(),
                key.sort());
        return found.isEmpty() ? null : found.getFirst();
    }

    @Override
    public boolean put(Key key, byte[] value, @Nullable String expectedVersion, @Nullable Instant discardAfter) {
        if (value.length > MAX_VALUE_BYTES) throw new IllegalArgumentException("Too large for a table: " + key);
        String version = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Long discard = discardAfter == null ? null : discardAfter.getEpochSecond();
        if (expectedVersion == null)
            return change(
                            "INSERT OR IGNORE INTO item VALUES (?, ?, ?, ?, ?)",
                            key.partition(),
                            key.sort(),
                            version,
                            discard,
                            value)
                    == 1;
        return change(
                        "UPDATE item SET version = ?, discard_after = ?, value = ? WHERE part = ? AND sort = ? AND version = ?",
                        version,
                        discard,
                        value,
                        key.partition(),
                        key.sort(),
                        expectedVersion)
                == 1;
    }

    @Override
    public void delete(Key key) {
        change("DELETE FROM item WHERE part = ? AND sort = ?", key.partition(), key.sort());
    }

    @Override
    public void deletePartition(String partition) {
        change("DELETE FROM item WHERE part = ?", partition);
    }

    @Override
    public Stream<Item> range(String partition, String from, String to) {
        Iterator<Item> items = new Iterator<>() {
            private final Deque<Item> page = new ArrayDeque<>();
            private @Nullable String nextFrom = from;

            @Override
            public boolean hasNext() {
                if (page.isEmpty() && nextFrom != null) {
                    page.addAll(select(
                            partition,
                            "SELECT sort, version, value FROM item WHERE part = ? AND sort BETWEEN ? AND ? ORDER BY sort LIMIT "
                                    + PAGE_ROWS,
                            partition,
                            nextFrom,
                            to));
                    nextFrom = page.size() < PAGE_ROWS
                            ? null
                            : page.getLast().key().sort() + "\u0001";
                }
                return !page.isEmpty();
            }

            @Override
            public Item next() {
                if (!hasNext()) throw new java.util.NoSuchElementException();
                return page.removeFirst();
            }
        };
        return StreamSupport.stream(
                java.util.Spliterators.spliteratorUnknownSize(items, java.util.Spliterator.ORDERED), false);
    }

    void discardExpired(Instant now) {
        change("DELETE FROM item WHERE discard_after <= ?", now.getEpochSecond());
    }

    synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new StoreFailure(file, e);
        }
    }

    private synchronized List<Item> select(String partition, String sql, Object... arguments) {
        try (ResultSet rows = bound(sql, arguments).executeQuery()) {
            List<Item> items = new ArrayList<>();
            while (rows.next())
                items.add(new Item(
                        new Key(partition, rows.getString(1)),
                        rows.getString(2),
                        requireNonNullElse(rows.getBytes(3), new byte[0])));
            return items;
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    private synchronized int change(String sql, @Nullable Object... arguments) {
        try {
            return bound(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    /** The driver closes a statement that failed, so it must be prepared again once the disk has room. */
    private StoreFailure failed(String sql, SQLException e) {
        prepared.remove(sql);
        return new StoreFailure(file, e);
    }

    private PreparedStatement bound(String sql, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) statement.setObject(i + 1, arguments[i]);
        return statement;
    }
}
