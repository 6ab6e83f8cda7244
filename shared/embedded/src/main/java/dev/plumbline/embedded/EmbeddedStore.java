package dev.plumbline.embedded;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Table;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;

/** A table and objects in one folder. Several processes may use it at once, and then share its leases too. */
public final class EmbeddedStore implements AutoCloseable {
    private final SqliteTable table;
    private final FileBlobs blobs;

    private EmbeddedStore(SqliteTable table, FileBlobs blobs) {
        this.table = table;
        this.blobs = blobs;
    }

    /** Creates the folder if need be. Throws {@link BadInput} if it cannot be used. */
    public static EmbeddedStore open(Path folder) {
        try {
            if (!Files.isDirectory(folder)) createPrivate(folder);
        } catch (IOException e) {
            throw new BadInput("The data folder " + folder + " cannot be created; choose another with --data.");
        }
        try {
            return new EmbeddedStore(
                    new SqliteTable(folder.resolve("plumbline.db")), new FileBlobs(folder.resolve("objects")));
        } catch (StoreFailure e) {
            throw new BadInput("The data folder " + folder
                    + " is not writable, or its plumbline.db is not ours; choose another with --data.");
        }
    }

    /** Evidence may come from behind a staging password. */
    private static void createPrivate(Path folder) throws IOException {
        Files.createDirectories(folder);
        if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix"))
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }

    public Table table() {
        return table;
    }

    public Blobs blobs() {
        return blobs;
    }

    /** Does what DynamoDB's time to live does. */
    public void discardExpired(Instant now) {
        table.discardExpired(now);
    }

    @Override
    public void close() {
        table.close();
    }
}
