package dev.plumbline.cli;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.embedded.EmbeddedStore;
import dev.plumbline.embedded.LocalQueue;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** An open data folder, and the audits that the command line has made in it. */
public final class Workspace implements AutoCloseable {
    private static final String ACCOUNT = "local";
    private static final String INDEX = "local-audits";

    /** Enough for the most lanes that a wave can have. Threads are started only as steps arrive. */
    private static final int WORKERS = Limits.MAX_LOCAL_IN_FLIGHT + 8;

    private final EmbeddedStore store;
    private final LocalQueue queue = new LocalQueue(WORKERS);
    private final Backend backend;
    private final Audits audits;
    private final Documents documents;

    Workspace(EmbeddedStore store) {
        this.store = store;
        this.backend = new Backend(store.table(), store.blobs(), queue, Time.SYSTEM);
        this.audits = new Audits(backend);
        this.documents = new Documents(store.table());
    }

    public Backend backend() {
        return backend;
    }

    public LocalQueue queue() {
        return queue;
    }

    public Audits audits() {
        return audits;
    }

    public static String newId() {
        return HexFormat.of()
                .toHexDigits(ThreadLocalRandom.current().nextLong())
                .substring(0, 10);
    }

    public void start(String id, AuditSettings settings) {
        documents.create(new Key(INDEX, id), id, null);
        audits.start(id, ACCOUNT, settings);
    }

    /** Newest first. */
    public List<AuditState> list() {
        return startingWith("").stream()
                .sorted(Comparator.comparing(AuditState::createdAt).reversed())
                .toList();
    }

    /** By its id, the start of its id, or the word {@code last}. */
    public AuditState find(String typed) {
        String id = typed.strip().toLowerCase(Locale.ROOT);
        List<AuditState> found = id.equals("last")
                ? list().stream().limit(1).toList()
                : id.matches("[0-9a-f]{1,32}") ? startingWith(id) : List.of();
        if (found.isEmpty())
            throw new BadInput(
                    "There is no audit \"" + typed + "\" in this data folder; plumbline list shows those there are.");
        if (found.size() > 1)
            throw new BadInput("\"" + typed + "\" is the start of " + found.size() + " audits' ids; give more of it.");
        return found.getFirst();
    }

    /** The report of an audit named as for {@link #find}. */
    public Report report(String typed) {
        String id = find(typed).key();
        return audits.report(id)
                .orElseThrow(() ->
                        new BadInput("Audit " + id + " is not finished; plumbline resume " + id + " finishes it."));
    }

    public void delete(String id) {
        audits.erase(id);
        documents.delete(new Key(INDEX, id));
    }

    private List<AuditState> startingWith(String prefix) {
        return documents
                .withPrefix(INDEX, prefix, String.class)
                .flatMap(id -> audits.state(id).stream())
                .toList();
    }

    @Override
    public void close() {
        queue.close();
        store.close();
    }
}
