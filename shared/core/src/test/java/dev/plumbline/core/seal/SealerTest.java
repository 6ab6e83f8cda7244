package dev.plumbline.core.seal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.url.Url;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SealerTest {
    private final Sealer sealer = new Sealer("one secret");

    @Property(tries = 100, seed = "1")
    void opensWhatItSealed(@ForAll byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        assertThat(sealer.open("test", sealer.seal("test", text))).contains(text);
    }

    @Test
    void opensNothingElse() {
        String sealed = sealer.seal("test", "password");
        assertThat(sealer.open("other", sealed)).isEmpty();
        assertThat(new Sealer("another secret").open("test", sealed)).isEmpty();
        for (int length = 0; length < sealed.length(); length++) {
            assertThat(sealer.open("test", sealed.substring(0, length))).isEmpty();
        }
    }

    @Test
    void headersOpenForTheirOwnOriginOnly() {
        SealedHeaders headers = new SealedHeaders(sealer);
        String sealed = headers.seal(Url.of("https://staging.test/a"), Map.of("Authorization", "Basic c2VjcmV0"));
        assertThat(headers.open(Url.of("https://staging.test/b"), sealed))
                .containsEntry("Authorization", "Basic c2VjcmV0");
        assertThat(headers.open(Url.of("https://other.test/a"), sealed)).isEmpty();
        assertThat(headers.open(Url.of("http://staging.test/a"), sealed)).isEmpty();
    }
}
