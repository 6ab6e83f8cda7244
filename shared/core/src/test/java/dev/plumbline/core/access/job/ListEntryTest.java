package dev.plumbline.core.access.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.url.Url;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListEntryTest {
    @ParameterizedTest
    @CsvSource({
        "Shop.TEST, https://shop.test/",
        "HTTP://shop.test:80/a?b#c, http://shop.test/",
        "shop.test:8443/x, https://shop.test:8443/",
        "shop.test., https://shop.test/",
        "Bücher.test, https://xn--bcher-kva.test/",
        "localhost, https://localhost/",
        "127.0.0.1:81, https://127.0.0.1:81/",
        "[::1], https://[::1]/"
    })
    void reducesAnEntryToItsOrigin(String typed, String site) {
        assertThat(ListEntry.of(typed).site()).isEqualTo(Url.of(site));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n/a",
                "42",
                "3.5",
                "two words.test",
                "Total",
                "ftp://shop.test",
                "ann@shop.test",
                "e.g.",
                "shop..test"
            })
    void refusesWhatIsNoDomain(String typed) {
        assertThat(ListEntry.of(typed).site()).isNull();
    }

    @Test
    void neverEchoesAPassword() {
        assertThat(ListEntry.of("https://ann:secret@shop.test/").toString())
                .contains("shop.test")
                .doesNotContain("secret");
    }

    @Test
    void skipsBlanksAndRepeats() {
        assertThat(ListEntry.distinct(Stream.of("a.test", " ", "https://A.test/x", "www.a.test", "?", "?"))
                        .map(ListEntry::input))
                .containsExactly("a.test", "www.a.test", "?", "?");
    }
}
