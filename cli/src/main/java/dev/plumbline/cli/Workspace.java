package dev.plumbline.cli;

import dev.plumbline.core.analysis.Links;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.embedded.EmbeddedStore;
import dev.plumbline.embedded.LocalQueue;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import dev.plumbline.service.secret.Tokens;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** An open data folder, and the audits that the command line has made in it. */
public final class Workspace implements Library {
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

    @Override
    public List<Listed> list() {
        return newestFirst().stream()
                .map(state -> new Listed(
                        state.key(), state.startUrl(), state.createdAt(), state.status(), state.pages(), state.score()))
                .toList();
    }

    @Override
    public void export(Format format, Export export, OutputStream out) throws IOException {
        format.write(export.withCrawl(() -> crawl(export.report())), out);
    }

    @Override
    public List<Links.Row> inlinks(Report report, Url page) {
        return Links.to(crawl(report), page);
    }

    @Override
    public Optional<byte[]> evidence(Report report, String hash) {
        return audits.evidence(report.id(), hash);
    }

    @Override
    public Map<String, SiteFile> robots(Report report) {
        return crawl(report).robots();
    }

    /** A random value of this installation, made when it is first asked for. */
    public String secret(String name) {
        Key key = new Key("installation", name);
        documents.create(key, Tokens.secret(), null);
        return documents.get(key, String.class).orElseThrow();
    }

    public void discardExpired() {
        store.discardExpired(Instant.now());
    }

    private Crawl crawl(Report report) {
        return audits.crawl(report.id()).orElseThrow(() -> new CouldNotRun("The audit has just been deleted."));
    }

    private List<AuditState> newestFirst() {
        return startingWith("").stream()
                .sorted(Comparator.comparing(AuditState::createdAt).reversed())
                .toList();
    }

    /** By its id, the start of its id, or the word {@code last}. */
    public AuditState find(String typed) {
        String id = typed.strip().toLowerCase(Locale.ROOT);
        List<AuditState> found = id.equals("last")
                ? newestFirst().stream().limit(1).toList()
                : id.matches("[0-9a-f]{1,32}") ? startingWith(id) : List.of();
        if (found.isEmpty())
            throw new BadInput(
                    "There is no audit \"" + typed + "\" in this data folder; plumbline list shows those there are.");
        if (found.size() > 1)
            throw new BadInput("\"" + typed + "\" is the start of " + found.size() + " audits' ids; give more of it.");
        return found.getFirst();
    }

    @Override
    public Report report(String typed) {
        String id = find(typed).key();
        return audits.report(id)
                .orElseThrow(() ->
                        new BadInput("Audit " + id + " is not finished; plumbline resume " + id + " finishes it."));
    }

    @Override
    public String delete(String typed) {
        String id = find(typed).key();
        audits.erase(id);
        documents.delete(new Key(INDEX, id));
        return id;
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
