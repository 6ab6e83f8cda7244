package dev.plumbline.core.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.base.Gzip;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.core.url.Url;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpFetcherTest {
    private static final int CAP = 10_000;
    private static final char[] PASSWORD = "password".toCharArray();

    @AutoClose
    private final MockSite site = new MockSite();

    @AutoClose
    private final HttpFetcher fetcher = new HttpFetcher(TestAudit.loopbackOnly());

    @Test
    void decodesEachCodingThatItOffers() throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (var out = new java.util.zip.DeflaterOutputStream(deflated)) {
            out.write("hello".getBytes(UTF_8));
        }
        Map.of(
                        "gzip",
                        Gzip.compress("hello".getBytes(UTF_8)),
                        "deflate",
                        deflated.toByteArray(),
                        "br",
                        HexFormat.of().parseHex("0b028068656c6c6f03"))
                .forEach((coding, body) -> {
                    site.on("/", Reply.of("text/plain", body).with("Content-Encoding", coding));
                    assertThat(answered().body()).asString(UTF_8).isEqualTo("hello");
                });
        assertThat(site.connections()).isEqualTo(1);
    }

    @Test
    void cutsABombAndAnEndlessBodyAtTheCap() {
        site.on("/", Reply.of("text/html", Gzip.compress(new byte[50 << 20])).with("Content-Encoding", "gzip"));
        assertThat(answered())
                .matches(answer ->
                        answer.body().length == CAP && answer.response().truncated());
        site.raw("/", (_, out, _) -> {
            out.write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
            while (true) out.write(new byte[4096]);
        });
        assertThat(answered())
                .matches(answer ->
                        answer.body().length == CAP && answer.response().truncated());
    }

    @Test
    void aTrickleMeetsTheDeadline() {
        site.raw("/", (_, out, _) -> {
            out.write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
            while (true) {
                out.write('x');
                out.flush();
                Thread.sleep(50);
            }
        });
        assertThat(failure(fetch(fetcher, site.url("/"), 400))).isEqualTo(Failure.Kind.TIMEOUT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                       | CONNECTION_LOST
            HTTP/1.1 200 OK~Content-Length: 50~~short                | CONNECTION_LOST
            HTTP/1.1 200 OK~Content-Encoding: gzip~~not gzip at all  | BAD_RESPONSE
            HTTP/1.1 200 OK~Transfer-Encoding: chunked~~zz~          | BAD_RESPONSE
            """)
    void namesWhatWasWrongWithTheAnswer(String answer, Failure.Kind kind) {
        site.raw("/", (_, out, _) -> {
            out.write(answer.replace("~", "\r\n").getBytes(UTF_8));
            return false;
        });
        assertThat(failure(fetch(fetcher, site.url("/"), 5_000))).isEqualTo(kind);
    }

    @Test
    void neverRetriesFollowsUpgradesOrKeepsACookie() {
        site.inTurn("/", Reply.status(429).with("Set-Cookie", "id=1"), Reply.redirect(302, "/next"));
        assertThat(List.of(answered().response().status(), answered().response().status()))
                .containsExactly(429, 302);
        assertThat(site.hits())
                .hasSize(2)
                .allSatisfy(hit -> assertThat(hit.headers()).doesNotContainKeys("cookie", "upgrade"));
        assertThat(failure(fetch(fetcher, Url.of("http://nowhere.test/"), 5_000)))
                .isEqualTo(Failure.Kind.UNKNOWN_HOST);
    }

    @ParameterizedTest
    @CsvSource({
        "ip:127.0.0.1, -1d, true, ",
        "ip:127.0.0.1, -1d, false, TLS_UNTRUSTED",
        "ip:127.0.0.1, -9d, false, TLS_EXPIRED",
        "dns:other.test, -1d, true, TLS_WRONG_NAME"
    })
    void namesWhatIsWrongWithACertificate(
            String name, String start, boolean trusted, Failure.Kind kind, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("site.p12");
        new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=site",
                        "-ext",
                        "san=" + name,
                        "-startdate",
                        start,
                        "-validity",
                        "5",
                        "-storepass",
                        "password",
                        "-keystore",
                        file.toString())
                .start()
                .waitFor();
        KeyStore keys = KeyStore.getInstance(file.toFile(), PASSWORD);
        var context = org.apache.hc.core5.ssl.SSLContexts.custom()
                .loadKeyMaterial(keys, PASSWORD)
                .build();
        try (MockSite secure = new MockSite(
                        context.getServerSocketFactory().createServerSocket(0, 5, InetAddress.getLoopbackAddress()));
                HttpFetcher client = new HttpFetcher(TestAudit.loopbackOnly(), trusted ? keys : null)) {
            assertThat(failure(fetch(client, Url.of("https://127.0.0.1:" + secure.port()), 10_000)))
                    .isEqualTo(kind);
        }
    }

    private Exchange.Answered answered() {
        return (Exchange.Answered) fetch(fetcher, site.url("/"), 10_000);
    }

    private static Exchange fetch(Fetcher client, Url url, int timeoutMillis) {
        return client.fetch(new Request(Request.Method.GET, url, Map.of(), timeoutMillis, (_, _) -> CAP), () -> {});
    }

    private static Failure.Kind failure(Exchange exchange) {
        return exchange instanceof Exchange.Failed failed ? failed.failure().kind() : null;
    }
}
