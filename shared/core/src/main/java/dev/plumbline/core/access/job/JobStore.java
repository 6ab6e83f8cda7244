package dev.plumbline.core.access.job;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Where a job's state, request and rows lie. */
final class JobStore {
    private final Documents documents;
    private final Blobs blobs;

    private record Rows(List<AccessRow> rows) {}

    JobStore(Table table, Blobs blobs) {
        this.documents = new Documents(table);
        this.blobs = blobs;
    }

    Optional<AccessJob> state(String key) {
        return documents.get(keyOf(key), AccessJob.class);
    }

    /** The request goes first, so that a job never exists without one. */
    void create(AccessJob job, AccessRequest request) {
        blobs.put(prefix(job.account(), job.key()) + "request", Codec.encode(request));
        documents.create(keyOf(job.key()), job, null);
    }

    /** Changes a job that exists and meets the condition. */
    Optional<AccessJob> update(String key, Predicate<AccessJob> condition, UnaryOperator<AccessJob> change) {
        return documents.update(
                keyOf(key),
                AccessJob.class,
                null,
                job -> job != null && condition.test(job) ? change.apply(job) : null);
    }

    /** Empty once the job is erased. */
    Optional<AccessRequest> request(AccessJob job) {
        return Optional.ofNullable(blobs.get(prefix(job.account(), job.key()) + "request"))
                .map(stored -> Codec.decode(stored, AccessRequest.class));
    }

    void putRows(AccessJob job, String worker, List<AccessRow> rows) {
        blobs.put(prefix(job.account(), job.key()) + "rows/" + worker, Codec.encode(new Rows(rows)));
    }

    List<AccessRow> rows(AccessJob job, AccessJob.Part part) {
        byte[] stored = blobs.get(prefix(job.account(), job.key()) + "rows/" + part.worker());
        return stored == null ? List.of() : Codec.decode(stored, Rows.class).rows();
    }

    void erase(String account, String key) {
        documents.delete(keyOf(key));
        blobs.deleteAll(prefix(account, key));
    }

    private static String prefix(String account, String key) {
        return "account/" + account + "/access-" + key + "/";
    }

    private static Key keyOf(String key) {
        return new Key("access#" + key, "state");
    }
}
