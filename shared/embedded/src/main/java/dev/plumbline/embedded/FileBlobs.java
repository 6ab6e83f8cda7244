package dev.plumbline.embedded;

import dev.plumbline.core.store.Blobs;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Objects as files. Each is written beside its place and then renamed, so none is ever seen in part. */
final class FileBlobs implements Blobs {
    private final Path root;

    FileBlobs(Path root) {
        this.root = root.toAbsolutePath().normalize();
    }

    @Override
    public void put(String path, byte[] value) {
        Path file = resolve(path);
        Path partial =
                file.resolveSibling(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".partial");
        try {
            try {
                Files.write(partial, value);
            } catch (NoSuchFileException firstInItsFolder) {
                Files.createDirectories(file.getParent());
                Files.write(partial, value);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            partial.toFile().delete();
            throw new StoreFailure(root, e);
        }
    }

    @Override
    public byte @Nullable [] get(String path) {
        try {
            return Files.readAllBytes(resolve(path));
        } catch (NoSuchFileException absent) {
            return null;
        } catch (IOException e) {
            throw new StoreFailure(root, e);
        }
    }

    @Override
    public void deleteAll(String prefix) {
        try (Stream<Path> tree = Files.walk(resolve(prefix))) {
            for (Path file : tree.toList().reversed()) Files.deleteIfExists(file);
        } catch (NoSuchFileException | DirectoryNotEmptyException goneOrWrittenMeanwhile) {
            // What a late worker adds goes when erasure is repeated.
        } catch (IOException e) {
            throw new StoreFailure(root, e);
        }
    }

    private Path resolve(String path) {
        Path file = root.resolve(path).normalize();
        if (!file.startsWith(root) || file.equals(root))
            throw new IllegalArgumentException("Not an object's path: " + path);
        return file;
    }
}
