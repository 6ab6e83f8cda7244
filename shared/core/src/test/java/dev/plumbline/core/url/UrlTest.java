package dev.plumbline.core.url;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../c?x#y                 | https://example.com/c?x#y
            //Other.ORG:443          | https://other.org/
            /crêpes et thé           | https://example.com/cr%C3%AApes%20et%20th%C3%A9
            http://0x7f.1/           | http://127.0.0.1/
            http://[0:0::1]:80/%2e./ | http://[::1]/
            https://bücher.example   | https://xn--bcher-kva.example/
            mailto:desk@example.com  |
            http://exa mple.com      |
            """)
    void resolvesAsABrowserDoes(String reference, String expected) {
        assertThat(Url.of("https://example.com/a/b")
                        .resolve(reference)
                        .map(Url::toString)
                        .orElse(null))
                .isEqualTo(expected);
    }

    @Test
    void trackingAndFragmentsMakeNoNewPage() {
        assertThat(Url.of("https://example.com/a?utm_source=x&size=2&gclid=1#top")
                        .asPage())
                .hasToString("https://example.com/a?size=2");
        assertThat(Url.of("http://www.example.com/").siteKey())
                .isEqualTo(Url.of("https://example.com./").siteKey());
    }

    @Property(seed = "1", tries = 3_000)
    void whatWasParsedParsesToItself(@ForAll("references") String reference) {
        Url.of("https://example.com/a/b?c").resolve(reference).ifPresent(url -> {
            assertThat(Url.parse(url.toString())).contains(url);
            assertThat(url.origin() + url.pathAndQuery())
                    .matches("[!-~]+")
                    .isEqualTo(url.withoutCredentials().withoutFragment().toString());
        });
    }

    @Provide
    Arbitrary<String> references() {
        return Arbitraries.of(
                        "http:", "//", "/", "\\", "..", ".", "%2e", "%", "?", "#", "@", ":", "80", "[::1]", "a", "É",
                        "0x7f", " ", "\t", "\ud800")
                .list()
                .ofMaxSize(9)
                .map(parts -> String.join("", parts));
    }
}
