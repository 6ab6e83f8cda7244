package dev.plumbline.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import dev.plumbline.core.testing.StoreContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedStoreTest extends StoreContract {
    private static final Key KEY = new Key("p", "s");

    @TempDir
    Path folder;

    private EmbeddedStore store;

    @BeforeEach
    void open() {
        store = EmbeddedStore.open(folder.resolve("my data?#%20"));
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Override
    protected Table table() {
        return store.table();
    }

    @Override
    protected Blobs blobs() {
        return store.blobs();
    }

    @Test
    void aSecondUserOfTheFolderSeesEveryWrite() {
        table().put(KEY, new byte[] {1}, null, null);
        try (EmbeddedStore other = EmbeddedStore.open(folder.resolve("my data?#%20"))) {
            assertThat(other.table().put(KEY, new byte[] {2}, null, null)).isFalse();
        }
        assertThat(folder.resolve("my data?#%20/plumbline.db")).exists();
    }

    @Test
    void itemsAreDiscardedOnlyOnceTheyHaveExpired() {
        table().put(KEY, new byte[] {1}, null, Instant.ofEpochSecond(100));
        store.discardExpired(Instant.ofEpochSecond(99));
        assertThat(table().get(KEY)).isNotNull();
        store.discardExpired(Instant.ofEpochSecond(100));
        assertThat(table().get(KEY)).isNull();
    }

    @Test
    void anUnusableFolderIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("plumbline.db"), "This is no database, though it is long enough.");
        assertThatThrownBy(() -> EmbeddedStore.open(file.resolve("below")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("cannot be created");
        assertThatThrownBy(() -> EmbeddedStore.open(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("not ours");
    }

    @Test
    void noPathLeavesTheFolder() {
        assertThatThrownBy(() -> blobs().deleteAll("../")).isInstanceOf(IllegalArgumentException.class);
    }
}
