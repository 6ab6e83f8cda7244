package dev.plumbline.core.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.crawl.Plan;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.store.Compression;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Item;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Visit;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one audit's records lie. All but its state are written once, by whoever gets there first. */
final class Records {
    /** Above this an object is cheaper to write than an item, and an item must stay far below its limit. */
    private static final int LARGEST_ITEM = 60_000;
    /** No format version is 0, so this first byte marks an item that holds only an object's name. */
    private static final byte SPILLED = 0;

    private final Backend backend;
    private final String partition;
    private final String prefix;
    private final @Nullable Instant discardAfter;

    Records(Backend backend, AuditState state) {
        this.backend = backend;
        this.partition = partitionOf(state.key());
        this.prefix = state.prefix();
        this.discardAfter = state.expiresAt();
    }

    static String partitionOf(String audit) {
        return "audit#" + audit;
    }

    boolean putSettings(AuditSettings settings) {
        return create("settings", settings);
    }

    AuditSettings settings() {
        return find("settings", AuditSettings.class).orElseThrow(AuditErased::new);
    }

    boolean putPlan(Plan plan) {
        return create(planKey(plan.wave()), plan);
    }

    Optional<Plan> plan(int wave) {
        return find(planKey(wave), Plan.class);
    }

    /** The plans from {@code first} on. */
    Stream<Plan> plans(int first) {
        return backend.table().range(partition, planKey(first), "plan#~").map(item -> open(item, Plan.class));
    }

    boolean putVisit(int wave, int index, Visit visit) {
        return create(visitKey(wave, index), visit);
    }

    boolean hasVisit(int wave, int index) {
        return backend.table().get(new Key(partition, visitKey(wave, index))) != null;
    }

    Optional<Visit> visit(int wave, int index) {
        return find(visitKey(wave, index), Visit.class);
    }

    Stream<Visit> visits() {
        return backend.table().withPrefix(partition, "visit#").map(item -> open(item, Visit.class));
    }

    Stream<Visit> visits(int wave) {
        return backend.table()
                .range(partition, visitKey(wave, 0), visitKey(wave, 999))
                .map(item -> open(item, Visit.class));
    }

    SiteFile robots(Standing.RobotsCopy copy) {
        return visit(copy.wave(), copy.index()).map(Visit::file).orElseThrow(AuditErased::new);
    }

    /** A lane's visits are stored in order, so the first gap can be found by halving. */
    int doneInLane(int wave, List<Integer> lane) {
        int low = 0;
        int high = lane.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (hasVisit(wave, lane.get(middle))) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    /** Counts one more start of a step that may be killing its workers. */
    int strike(Step step) {
        return new Documents(backend.table())
                .update(strikeKey(step), Integer.class, discardAfter, count -> count == null ? 1 : count + 1)
                .orElseThrow();
    }

    void clearStrikes(Step step) {
        backend.table().delete(strikeKey(step));
    }

    void putEvidence(String hash, byte[] html) {
        backend.blobs().put(evidencePath(hash), Compression.compress(html));
    }

    /** Stores it under its hash, and returns that. */
    String keep(byte[] evidence) {
        String hash = Contents.nameOf(evidence);
        putEvidence(hash, evidence);
        return hash;
    }

    /** Keeps what rendering downloaded for the audit's other pages and workers. */
    void putDownload(Url url, Object download) {
        backend.blobs().put(downloadPath(url, download.getClass()), Codec.encode(download));
    }

    <T> Optional<T> download(Url url, Class<T> type) {
        return Optional.ofNullable(backend.blobs().get(downloadPath(url, type)))
                .map(stored -> Codec.decode(stored, type));
    }

    private String downloadPath(Url url, Class<?> type) {
        return prefix + "assets/" + Hashes.sha256(type.getSimpleName() + " " + url);
    }

    Optional<byte[]> evidence(String hash) {
        if (!hash.matches("[0-9a-f]{1,64}")) return Optional.empty();
        return Optional.ofNullable(backend.blobs().get(evidencePath(hash))).map(Compression::expand);
    }

    private String evidencePath(String hash) {
        return prefix + "html/" + hash + ".zst";
    }

    private Key strikeKey(Step step) {
        return new Key(partition, "strike#" + step.kind() + "#" + step.wave() + "#" + step.index());
    }

    private boolean create(String sort, Object record) {
        byte[] value = Codec.encode(record);
        if (value.length > LARGEST_ITEM) {
            // Named by content, so that a loser cannot overwrite what the winner's item points to.
            String name = Hashes.sha256(value);
            backend.blobs().put(prefix + "records/" + name, value);
            value = ((char) SPILLED + name).getBytes(UTF_8);
        }
        return backend.table().put(new Key(partition, sort), value, null, discardAfter);
    }

    private <T> Optional<T> find(String sort, Class<T> type) {
        return Optional.ofNullable(backend.table().get(new Key(partition, sort)))
                .map(item -> open(item, type));
    }

    private <T> T open(Item item, Class<T> type) {
        byte[] value = item.value();
        if (value[0] == SPILLED)
            value = backend.blobs().get(prefix + "records/" + new String(value, 1, value.length - 1, UTF_8));
        if (value == null) throw new AuditErased();
        return Codec.decode(value, type);
    }

    private static String planKey(int wave) {
        return "plan#" + padded(wave, 7);
    }

    private static String visitKey(int wave, int index) {
        return "visit#" + padded(wave, 7) + "#" + padded(index, 3);
    }

    private static String padded(int number, int width) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
