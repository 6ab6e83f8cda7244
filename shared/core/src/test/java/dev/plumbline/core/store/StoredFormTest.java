package dev.plumbline.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredFormTest {
    record Links(List<Link> links, String after) {}

    private final Random random = new Random(7);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 10, 2_000})
    void linksReadBackAsTheyWereWritten(int count) {
        Links written = links(count);
        assertThat(Codec.decode(Codec.encode(written), Links.class)).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 300_000})
    void evidenceReadsBackAsItWasWritten(int size) {
        byte[] evidence = new byte[size];
        random.nextBytes(evidence);
        assertThat(Compression.expand(Compression.compress(evidence))).isEqualTo(evidence);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027-01-05T20:09:31.007Z", "1969-12-31T23:59:59.999Z", "9999-12-31T23:59:59Z"})
    void anInstantReadsBackFromANumberOrFromText(Instant instant) {
        assertThat(Codec.decode(Codec.encode(instant), Long.class)).isEqualTo(instant.toEpochMilli());
        assertThat(Codec.decode(Codec.encode(instant), Instant.class)).isEqualTo(instant);
        assertThat(Codec.decode(Codec.encode(instant.toString()), Instant.class))
                .isEqualTo(instant);
    }

    @Test
    void thePresentLosesNothingByBeingStored() {
        Instant now = Time.SYSTEM.instant();
        assertThat(Codec.decode(Codec.encode(now), Instant.class)).isEqualTo(now);
    }

    @Test
    void damageToACompressedRecordIsNoticed() {
        byte[] stored = Codec.encode(links(200));
        stored[stored.length / 2] ^= 1;
        assertThatRuntimeException().isThrownBy(() -> Codec.decode(stored, Links.class));
    }

    @Test
    void aRememberedRecordNeverHidesAnotherWorkersWrite() {
        Table table = new MemoryTable();
        Documents ours = new Documents(table);
        Documents theirs = new Documents(table);
        Key key = new Key("part", "count");
        for (Documents worker : List.of(ours, ours, theirs, ours, theirs, theirs))
            worker.update(key, Integer.class, null, count -> count == null ? 1 : count + 1);
        assertThat(ours.get(key, Integer.class)).contains(6);
        assertThat(ours.get(key, Long.class)).contains(6L);
    }

    private Links links(int count) {
        return new Links(IntStream.range(0, count).mapToObj(this::link).toList(), "end");
    }

    private Link link(int number) {
        return new Link(
                Url.of("https://example.com/" + number),
                strings(),
                strings(),
                random.nextInt(1_000),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean());
    }

    private List<String> strings() {
        return random.ints(random.nextInt(4), 0, 40).mapToObj("é漢"::repeat).toList();
    }
}
