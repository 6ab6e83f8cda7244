package dev.plumbline.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.service.testing.StripeStandIn;
import dev.plumbline.service.testing.StripeStandIn.Refund;
import dev.plumbline.service.testing.Website;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Credits follow the money of a five-dollar purchase through refunds and disputes. */
class ReversalsTest {
    @AutoClose
    private final Website web = new Website();

    private String key;
    private StripeStandIn.Sale sale;

    @BeforeEach
    void buy() {
        key = web.customer("ana@example.com", 0);
        web.api(key, "POST", "/api/account/checkout", Map.of("dollars", 5));
        sale = web.stripe.lastSale();
        sale.status = "succeeded";
        assertThat(balanceAfter("payment_intent.succeeded")).isEqualTo(5_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"failed", "canceled"})
    void aRefundThatDoesNotGoThroughGivesItsCreditsBack(String ending) {
        sale.refunds.add(new Refund(100, "succeeded"));
        sale.refunds.add(new Refund(250, "pending"));
        assertThat(balanceAfter("charge.refunded")).isEqualTo(1_500);

        sale.refunds.set(1, new Refund(250, ending));
        assertThat(balanceAfter("refund.updated")).isEqualTo(4_000);
    }

    @ParameterizedTest
    @CsvSource({"won, 5000", "lost, 0"})
    void aDisputeTakesTheCreditsUntilItIsWon(String ending, long balance) {
        sale.dispute = "needs_response";
        assertThat(balanceAfter("charge.dispute.created")).isZero();

        sale.dispute = ending;
        assertThat(balanceAfter("charge.dispute.closed")).isEqualTo(balance);
    }

    @Test
    void anInquiryTakesNothing() {
        sale.dispute = "warning_needs_response";
        assertThat(balanceAfter("charge.dispute.created")).isEqualTo(5_000);
    }

    @Test
    void aRefundAndADisputeTogetherTakeNoMoreThanWasBought() {
        sale.refunds.add(new Refund(100, "succeeded"));
        sale.dispute = "lost";
        assertThat(balanceAfter("charge.dispute.closed")).isZero();
    }

    private long balanceAfter(String type) {
        String event = StripeStandIn.event(type, sale);
        Website.Answer answer = web.webhook(event, web.stripe.signature(event));
        assertThat(answer.status()).isEqualTo(204);
        return Long.parseLong(web.get(key, "/api/account").at("/balance"));
    }
}
