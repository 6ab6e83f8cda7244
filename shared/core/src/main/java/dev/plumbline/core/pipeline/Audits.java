package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.crawl.Plan;
import dev.plumbline.core.lease.HostOrders;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts, reads, stops and erases audits. A key names an audit in storage, messages and logs. */
public final class Audits {
    /** Longer than any function may run, so that nothing can still be writing when erasure is repeated. */
    private static final Duration WORKERS_GONE = Duration.ofMinutes(20);

    private static final Pattern NAME = Pattern.compile("[\\w-]{1,100}");

    private final Backend backend;
    private final Documents documents;
    private final Lifecycle lifecycle;

    public Audits(Backend backend) {
        this.backend = backend;
        this.documents = new Documents(backend.table());
        this.lifecycle = new Lifecycle(backend);
    }

    /** Starting a key again changes nothing, so a caller may retry. A null account is a guest. */
    public AuditState start(String key, @Nullable String account, AuditSettings settings) {
        if (!NAME.matcher(key).matches()
                || (account != null && !NAME.matcher(account).matches()))
            throw new IllegalArgumentException("Not usable in a path");
        Instant now = backend.time().instant();
        AuditState state = AuditState.queued(key, account, settings, now);
        // The sweeper's lists come first: whatever fails after this, it finds the audit.
        Indexes.Active active = new Indexes.Active(key, "", now);
        documents.create(active.key(), active, null);
        if (state.expiresAt() != null) scheduleErasure(state, state.expiresAt());
        new Records(backend, state).putSettings(settings);
        if (!lifecycle.create(state)) state = lifecycle.stored(key).orElse(state);
        if (state.status() == Status.QUEUED) backend.queue().send(Step.of(Step.Kind.GATE, key, state.isFree()));
        return state;
    }

    /** Empty for an audit that never was, was erased, or has expired. The same goes for every reader below. */
    public Optional<AuditState> state(String key) {
        return NAME.matcher(key).matches() ? lifecycle.state(key) : Optional.empty();
    }

    public Optional<AuditSettings> settings(String key) {
        return records(key).map(Records::settings);
    }

    public Optional<Progress> progress(String key) {
        return state(key).map(state -> new Position(state, new Records(backend, state)).progress());
    }

    /** The robots.txt of the site, as soon as it has been read. */
    public Optional<SiteFile> startRobots(String key) {
        return state(key).flatMap(state -> {
            Records records = new Records(backend, state);
            return records.plan(state.wave())
                    .map(Plan::standing)
                    .map(standing -> standing.robots().get(standing.home().origin()))
                    .map(records::robots);
        });
    }

    /** The last addresses that were tried as pages, newest first. */
    public List<Url> latestPages(String key, int most) {
        return state(key)
                .map(state -> new Position(state, new Records(backend, state)).latestPages(most))
                .orElse(List.of());
    }

    public Optional<Report> report(String key) {
        return state(key)
                .map(AuditState::reportPath)
                .flatMap(path -> Optional.ofNullable(backend.blobs().get(path)))
                .map(stored -> Codec.decode(stored, Report.class));
    }

    public Optional<Crawl> crawl(String key) {
        return state(key)
                .map(state -> StoredCrawl.read(
                        state, new Records(backend, state), backend.time().instant()));
    }

    /** A page's HTML as it was served, by its content hash. */
    public Optional<byte[]> evidence(String key, String hash) {
        return records(key).flatMap(records -> records.evidence(hash));
    }

    /** The audits that have no report yet. */
    public Stream<AuditState> active() {
        return documents
                .withPrefix(Indexes.ACTIVE, "", Indexes.Active.class)
                .flatMap(active -> state(active.audit()).stream())
                .filter(state -> !state.status().isFinal());
    }

    /** Ends the crawl; the report then covers what was read. Returns whether it was still crawling. */
    public boolean stop(String key, StopReason reason) {
        return state(key).map(state -> lifecycle.stop(state, reason)).orElse(false);
    }

    /** Sends again whatever steps an unfinished audit is waiting for. */
    public void resume(String key) {
        state(key)
                .ifPresent(state -> new Position(state, new Records(backend, state))
                        .pendingSteps()
                        .forEach(backend.queue()::send));
    }

    /** Erases the audit now, and has the sweeper do so again after any of its workers has timed out. */
    public void erase(String key) {
        lifecycle.stored(key).ifPresent(state -> {
            scheduleErasure(state, backend.time().instant().plus(WORKERS_GONE));
            lifecycle.publish(state, Status.CANCELLED, state.pages(), null, null);
            HostOrders hosts = new HostOrders(backend.table());
            if (state.tier() != Tier.COMMAND_LINE) {
                try {
                    new Records(backend, state)
                            .plans(0)
                            .flatMap(plan -> plan.entries().stream())
                            .map(entry -> entry.url().siteKey())
                            .distinct()
                            .forEach(host -> hosts.forgetCaller(host, key));
                } catch (AuditErased alreadyUnderWay) {
                    // Another erasure had got past this point.
                }
            }
            wipe(key, state.prefix());
        });
    }

    void wipe(String key, String prefix) {
        documents.delete(Lifecycle.keyOf(key));
        backend.table().deletePartition(Records.partitionOf(key));
        backend.blobs().deleteAll(prefix);
        documents.delete(new Key(Indexes.ACTIVE, key));
    }

    private void scheduleErasure(AuditState state, Instant due) {
        Indexes.Expiry expiry = new Indexes.Expiry(state.key(), state.prefix(), due);
        documents.create(expiry.key(), expiry, null);
    }

    private Optional<Records> records(String key) {
        return state(key).map(state -> new Records(backend, state));
    }
}
