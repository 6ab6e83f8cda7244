package dev.plumbline.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.simulation.Cloud;
import dev.plumbline.core.simulation.Machine;
import dev.plumbline.core.simulation.Simulation;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Accounts;
import dev.plumbline.service.account.ApiKeys;
import dev.plumbline.service.account.EmailAddress;
import dev.plumbline.service.billing.Ledger;
import dev.plumbline.service.billing.Posting;
import dev.plumbline.service.billing.StripeGateway;
import dev.plumbline.service.config.Ports;
import dev.plumbline.service.config.Prices;
import dev.plumbline.service.config.Quotas;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.testing.StripeStandIn;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Payments, refunds and audits at once, with repeated and reordered webhooks and every fault of the simulation. */
class BooksSimulationTest {
    private static final int BOUGHT = 5_000;

    @Test
    void theBooksAlwaysBalance() {
        Simulation.forSeeds(150, seed -> new Run(seed).go());
    }

    private static final class Run {
        private final Simulation simulation;
        private final Cloud cloud;
        private final StripeStandIn stripe;
        private final ServiceSettings settings;
        private final Ledger ledger;
        private final Account account;
        private final String key;

        Run(long seed) {
            simulation = new Simulation(seed, 60);
            cloud = new Cloud(
                    simulation,
                    machine -> new Workers(machine.backend(), machine.fetcher(), Identity.DEFAULT, StageTools.NONE));
            Time clock = cloud.machine();
            stripe = new StripeStandIn(clock);
            settings = new ServiceSettings(
                    Url.of("https://plumbline.example"),
                    false,
                    "s".repeat(32),
                    null,
                    null,
                    null,
                    stripe.keys(),
                    Prices.STANDARD,
                    Quotas.STANDARD,
                    ServiceSettings.Offers.NONE);
            ledger = new Ledger(simulation.table, clock);
            Accounts accounts = new Accounts(simulation.table, ledger, clock);
            account = accounts.open(EmailAddress.parse("ana@example.com"));
            key = new ApiKeys(simulation.table, accounts, clock)
                    .issue(account, "Tests")
                    .key();
        }

        void go() {
            try (stripe) {
                new StripeGateway(stripe.keys(), settings, cloud.machine()).checkout(account, 500, BOUGHT);
                StripeStandIn.Sale sale = stripe.lastSale();
                sale.status = "succeeded";
                simulation.spawn(simulation.random.nextInt(6_000), () -> {
                    sale.refunds.add(new StripeStandIn.Reversal(100, "succeeded"));
                    announce("charge.refunded", sale);
                });
                announce("payment_intent.succeeded", sale);
                // Any two of these orders would hold more than there is.
                for (int order = 0; order < 6; order++)
                    send(
                            "/api/audits",
                            Json.write(Map.of("url", Cloud.SITE, "pages", 3_000)),
                            Map.of("idempotency-key", "order " + order / 2, "authorization", "Bearer " + key));
                long quietFrom = simulation.now() + Duration.ofMinutes(3).toMillis();
                simulation.sweepUntil(
                        () -> simulation.now() > quietFrom
                                && ledger.wallet(account.id()).holds().isEmpty(),
                        () -> service().sweep());
                simulation.run();
            }
            List<Posting> statement = ledger.statement(account.id(), "").toList();
            long audits = simulation.table.all().stream()
                    .filter(item -> item.key().sort().equals("state"))
                    .count();
            assertThat(audits).isLessThanOrEqualTo(3);
            assertThat(statement)
                    .filteredOn(posting -> posting.kind() == Posting.Kind.CHARGE)
                    .hasSize((int) audits)
                    .allMatch(charge -> charge.credits() == -7)
                    .extracting(Posting::reference)
                    .doesNotHaveDuplicates();
            assertThat(ledger.wallet(account.id()).available())
                    .isEqualTo(BOUGHT - 1_000 - 7 * audits)
                    .isEqualTo(statement.stream().mapToLong(Posting::credits).sum());
        }

        private void announce(String type, StripeStandIn.Sale sale) {
            for (int copy = 0; copy < 3; copy++) send("/api/stripe/webhook", StripeStandIn.event(type, sale), Map.of());
        }

        /** Like Stripe and like a careful client, it tries again until it gets an answer. */
        private void send(String path, String body, Map<String, String> headers) {
            simulation.spawn(simulation.random.nextInt(4) * 2_000L + simulation.random.nextInt(30), () -> {
                Map<String, String> all = new HashMap<>(headers);
                all.putAll(Map.of("content-type", "application/json", "stripe-signature", stripe.signature(body)));
                AtomicInteger status = new AtomicInteger(500);
                Simulation.survives(() -> status.set(service()
                        .handle(new WebRequest("POST", path, "", all, body.getBytes(UTF_8), "203.0.113.7"))
                        .status()));
                assertThat(status.get()).isIn(202, 204, 402, 500);
                assertThat(ledger.wallet(account.id()).held())
                        .as("no credit is held twice")
                        .isLessThanOrEqualTo(BOUGHT);
                if (status.get() == 500) send(path, body, headers);
            });
        }

        private Service service() {
            Machine machine = cloud.machine();
            AddressGuard guard =
                    new AddressGuard(Set.of(), _ -> new InetAddress[] {InetAddress.ofLiteral("93.184.216.34")});
            return new Service(
                    machine.backend(),
                    machine.fetcher(),
                    guard,
                    settings,
                    new Ports(
                            _ -> {},
                            null,
                            _ -> List.of(),
                            failure -> assertThat(failure).isInstanceOf(Simulation.Fault.class)));
        }
    }
}
