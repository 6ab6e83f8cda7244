package dev.plumbline.core.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import java.net.InetAddress;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No name is looked up for real, and the only socket is a canary on loopback. */
class AddressGuardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost",
                "a.localhost",
                "127.1",
                "2130706433",
                "0x7f.1",
                "0177.0.0.1",
                "0.0.0.0",
                "10.1.2.3",
                "172.31.0.1",
                "192.168.0.1",
                "100.64.0.1",
                "169.254.169.254",
                "224.0.0.1",
                "192.0.2.1",
                "255.255.255.255",
                "[::1]",
                "[::]",
                "[::ffff:127.0.0.1]",
                "[::7f00:1]",
                "[64:ff9b::a00:1]",
                "[2002:7f00:1::]",
                "[fe80::1]",
                "[fd00::1]",
                "[ff02::1]",
                "[2001:db8::1]",
                "example.com:8080",
                "user@example.com"
            })
    void refusesFromTheTextAlone(String authority) {
        assertThat(new AddressGuard(Set.of(), resolvingTo()).objection(Url.of("http://" + authority)))
                .isPresent();
    }

    @Test
    void oneBadAddressRefusesTheName() {
        Url site = Url.of("https://shop.test");
        assertThat(new AddressGuard(Set.of(), resolvingTo("93.184.216.34")).objectionAfterLookUp(site))
                .isEmpty();
        assertThat(new AddressGuard(Set.of(), resolvingTo("93.184.216.34", "10.0.0.1")).objectionAfterLookUp(site))
                .isPresent();
        assertThat(new AddressGuard(Set.of("shop.test"), resolvingTo("169.254.0.7")).objectionAfterLookUp(site))
                .isPresent();
    }

    @Test
    void opensTheNamedHostAloneEvenByRedirect() {
        try (MockSite canary = new MockSite();
                MockSite site = new MockSite();
                HttpFetcher fetcher =
                        new HttpFetcher(new AddressGuard(Set.of("shop.test"), resolvingTo("127.0.0.1")))) {
            site.on(
                            "/",
                            Reply.linksTo(
                                    "/out",
                                    canary.origin(),
                                    "http://inside.test:" + canary.port(),
                                    "http://inside.test/"))
                    .on("/out", Reply.redirect(302, canary.origin()));
            TestAudit audit = TestAudit.run(
                    AuditSettings.of(Url.of("http://shop.test:" + site.port()), Tier.COMMAND_LINE)
                            .with(Trust.LOCAL)
                            .with(Conduct.STANDARD.withPace(0, 3)),
                    fetcher,
                    Identity.DEFAULT);
            assertThat(site.paths()).contains("/out");
            assertThat(canary.connections()).isZero();
            assertThat(audit.crawl()
                            .visits()
                            .get()
                            .filter(visit -> visit.entry().kind() == Entry.Kind.LINK))
                    .hasSize(3)
                    .allMatch(visit -> visit.failure().kind() == Failure.Kind.REFUSED_ADDRESS);
        }
    }

    private static AddressGuard.Resolver resolvingTo(String... addresses) {
        return _ -> Stream.of(addresses).map(InetAddress::ofLiteral).toArray(InetAddress[]::new);
    }
}
