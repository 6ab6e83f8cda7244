package dev.plumbline.aws;

import dev.plumbline.core.store.Blobs;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.ObjectIdentifier;
import software.amazon.awssdk.services.s3.model.S3Error;
import software.amazon.awssdk.services.s3.model.S3Object;

/** {@link Blobs} in an S3 bucket. A reader's role needs s3:ListBucket, or S3 reports a missing object as forbidden. */
public final class S3Blobs implements Blobs {
    private final S3Client s3;
    private final String bucket;

    public S3Blobs(S3Client s3, String bucket) {
        this.s3 = s3;
        this.bucket = bucket;
    }

    @Override
    public void put(String path, byte[] value) {
        s3.putObject(put -> put.bucket(bucket).key(path), RequestBody.fromBytes(value));
    }

    @Override
    public byte @Nullable [] get(String path) {
        try {
            return s3.getObjectAsBytes(get -> get.bucket(bucket).key(path)).asByteArrayUnsafe();
        } catch (NoSuchKeyException absent) {
            return null;
        }
    }

    @Override
    public void deleteAll(String prefix) {
        if (!prefix.endsWith("/")) throw new IllegalArgumentException("Not a folder: " + prefix);
        // A page of the listing holds at most 1,000 keys, which is also the most that one delete takes.
        for (ListObjectsV2Response page :
                s3.listObjectsV2Paginator(list -> list.bucket(bucket).prefix(prefix))) {
            if (!page.contents().isEmpty()) delete(page.contents());
        }
    }

    private void delete(List<S3Object> objects) {
        List<ObjectIdentifier> keys = objects.stream()
                .map(object -> ObjectIdentifier.builder().key(object.key()).build())
                .toList();
        // S3 answers 200 even when some of the keys were not deleted.
        List<S3Error> errors = s3.deleteObjects(delete -> delete.bucket(bucket)
                        .delete(batch -> batch.objects(keys).quiet(true)))
                .errors();
        if (!errors.isEmpty()) {
            throw new IllegalStateException(errors.size() + " objects were not deleted, first " + errors.getFirst());
        }
    }
}
