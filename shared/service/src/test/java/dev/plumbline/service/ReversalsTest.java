package dev.plumbline.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.service.billing.PaymentProvider;
import dev.plumbline.service.testing.StripeStandIn;
import dev.plumbline.service.testing.StripeStandIn.Reversal;
import dev.plumbline.service.testing.Website;
import java.util.List;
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
        sale.refunds.add(new Reversal(100, "succeeded"));
        sale.refunds.add(new Reversal(250, "pending"));
        assertThat(balanceAfter("charge.refunded")).isEqualTo(1_500);

        sale.refunds.set(1, new Reversal(250, ending));
        assertThat(balanceAfter("refund.updated")).isEqualTo(4_000);
    }

    @ParameterizedTest
    @CsvSource({"won, 5000", "lost, 0"})
    void aDisputeTakesTheCreditsUntilItIsWon(String ending, long balance) {
        sale.disputes.add(new Reversal(sale.cents(), "needs_response"));
        assertThat(balanceAfter("charge.dispute.created")).isZero();

        sale.disputes.set(0, new Reversal(sale.cents(), ending));
        assertThat(balanceAfter("charge.dispute.closed")).isEqualTo(balance);
    }

    @Test
    void anInquiryTakesNothing() {
        sale.disputes.add(new Reversal(sale.cents(), "warning_needs_response"));
        assertThat(balanceAfter("charge.dispute.created")).isEqualTo(5_000);
    }

    @Test
    void aRefundAndADisputeTogetherTakeNoMoreThanWasBought() {
        sale.refunds.add(new Reversal(100, "succeeded"));
        sale.disputes.add(new Reversal(sale.cents(), "lost"));
        assertThat(balanceAfter("charge.dispute.closed")).isZero();
    }

    @Test
    void everyDisputeOfAPaymentCounts() {
        sale.disputes.addAll(List.of(new Reversal(100, "lost"), new Reversal(100, "won"), new Reversal(150, "lost")));
        assertThat(balanceAfter("charge.dispute.closed")).isEqualTo(2_500);
    }

    @Test
    void aListThatFailsPartWayChangesNothingUntilTheWebhookComesAgain() {
        sale.refunds.addAll(List.of(new Reversal(100, "succeeded"), new Reversal(250, "succeeded")));
        sale.laterPagesFail = true;
        String event = StripeStandIn.event("charge.refunded", sale);
        assertThat(web.webhook(event, web.stripe.signature(event)).status()).isEqualTo(503);
        assertThat(web.takeError()).isInstanceOf(PaymentProvider.Unavailable.class);
        assertThat(balance()).isEqualTo(5_000);

        sale.laterPagesFail = false;
        assertThat(balanceAfter("charge.refunded")).isEqualTo(1_500);
    }

    private long balanceAfter(String type) {
        String event = StripeStandIn.event(type, sale);
        Website.Answer answer = web.webhook(event, web.stripe.signature(event));
        assertThat(answer.status()).isEqualTo(204);
        return balance();
    }

    private long balance() {
        return Long.parseLong(web.get(key, "/api/account").at("/balance"));
    }
}
